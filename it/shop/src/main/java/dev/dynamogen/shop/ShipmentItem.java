package dev.dynamogen.shop;

import dev.dynamogen.annotation.AsString;
import dev.dynamogen.annotation.Attribute;
import dev.dynamogen.annotation.Entity;
import dev.dynamogen.annotation.InKey;
import dev.dynamogen.annotation.Keys;
import dev.dynamogen.annotation.Required;

/** The units of one product in a shipment. */
@Entity("shipmentItem")
@Keys(partition = "o#{orderId}", sort = "shp#{itemId}")
@Keys(index = "GSI1", partition = "sh#{shipmentId}", sort = "p#{productId}")
public record ShipmentItem(
        @InKey String orderId,
        @InKey String itemId,
        @InKey @Required String shipmentId,
        @InKey @Required String productId,
        @Attribute("Quantity") @AsString int quantity)
        implements Shop {}
