package dev.dynamogen.shop;

import dev.dynamogen.annotation.Attribute;
import dev.dynamogen.annotation.Entity;
import dev.dynamogen.annotation.InKey;
import dev.dynamogen.annotation.Keys;

/** A place that holds stock. */
@Entity("warehouse")
@Keys(partition = "w#{warehouseId}", sort = "w#{warehouseId}")
public record Warehouse(
        @InKey String warehouseId, @Attribute("Address") Address address) implements Shop {}
