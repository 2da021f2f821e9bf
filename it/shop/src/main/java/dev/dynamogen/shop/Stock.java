package dev.dynamogen.shop;

import dev.dynamogen.annotation.AsString;
import dev.dynamogen.annotation.Attribute;
import dev.dynamogen.annotation.Entity;
import dev.dynamogen.annotation.InKey;
import dev.dynamogen.annotation.Keys;

/** How many units of a product a warehouse holds. */
@Entity("warehouseItem")
@Keys(partition = "p#{productId}", sort = "w#{warehouseId}")
@Keys(index = "GSI2", partition = "w#{warehouseId}", sort = "p#{productId}")
public record Stock(
        @InKey String productId,
        @InKey String warehouseId,
        @Attribute("Quantity") @AsString int quantity) implements Shop {}
