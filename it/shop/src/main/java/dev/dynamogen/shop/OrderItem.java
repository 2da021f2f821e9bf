package dev.dynamogen.shop;

import dev.dynamogen.annotation.AsString;
import dev.dynamogen.annotation.Attribute;
import dev.dynamogen.annotation.Entity;
import dev.dynamogen.annotation.InKey;
import dev.dynamogen.annotation.Keys;
import dev.dynamogen.annotation.Required;
import dev.dynamogen.annotation.TimeFormat;
import java.math.BigDecimal;
import java.time.LocalDateTime;

/** One line of an order. */
@Entity("orderItem")
@Keys(partition = "o#{orderId}", sort = "p#{productId}")
@Keys(index = "GSI1", partition = "p#{productId}", sort = "{date}")
@Keys(index = "GSI2", partition = "c#{customerId}", sort = "{date}")
public record OrderItem(
        @InKey String orderId,
        @InKey String productId,
        @InKey @Required String customerId,
        @InKey @Required @TimeFormat(Shop.TIME) LocalDateTime date,
        @Attribute("Price") @AsString BigDecimal price,
        @Attribute("Quantity") @AsString int quantity)
        implements Shop {}
