package dev.dynamogen.shop;

import dev.dynamogen.annotation.AsString;
import dev.dynamogen.annotation.Attribute;
import dev.dynamogen.annotation.Entity;
import dev.dynamogen.annotation.InKey;
import dev.dynamogen.annotation.Keys;
import java.math.BigDecimal;

/** Something for sale. */
@Entity("product")
@Keys(partition = "p#{productId}", sort = "p#{productId}")
public record Product(
        @InKey String productId,
        @Attribute("Detail") Detail detail,
        @Attribute("Price") @AsString BigDecimal price) implements Shop {

    /** What the catalogue shows. */
    public record Detail(
            @Attribute("Name") String name,
            @Attribute("Description") String description) {}
}
