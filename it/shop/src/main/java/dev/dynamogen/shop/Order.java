package dev.dynamogen.shop;

import dev.dynamogen.annotation.Attribute;
import dev.dynamogen.annotation.Entity;
import dev.dynamogen.annotation.InKey;
import dev.dynamogen.annotation.Keys;
import dev.dynamogen.annotation.TimeFormat;
import java.time.LocalDateTime;

/** The head of an order. Its lines, invoice and shipments share its partition. */
@Entity("order")
@Keys(partition = "o#{orderId}", sort = "c#{customerId}")
public record Order(
        @InKey String orderId,
        @InKey String customerId,
        @Attribute("Date") @TimeFormat(Shop.TIME) LocalDateTime date) implements Shop {}
