package dev.dynamogen.shop;

import dev.dynamogen.annotation.Attribute;
import dev.dynamogen.annotation.Entity;
import dev.dynamogen.annotation.InKey;
import dev.dynamogen.annotation.Keys;
import dev.dynamogen.annotation.Required;
import dev.dynamogen.annotation.TimeFormat;
import java.time.LocalDateTime;

/** A parcel from one warehouse for one order. */
@Entity("shipment")
@Keys(partition = "o#{orderId}", sort = "sh#{shipmentId}")
@Keys(index = "GSI1", partition = "sh#{shipmentId}", sort = "sh#{shipmentId}")
@Keys(index = "GSI2", partition = "w#{warehouseId}", sort = "sh#{shipmentId}")
public record Shipment(
        @InKey String orderId,
        @InKey String shipmentId,
        @InKey @Required String warehouseId,
        @Attribute("Address") Address address,
        @Attribute("Type") String type,
        @Attribute("Date") @TimeFormat(Shop.TIME) LocalDateTime date)
        implements Shop {}
