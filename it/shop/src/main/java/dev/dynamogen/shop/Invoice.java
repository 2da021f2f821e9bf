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
import java.util.List;

/** The bill for an order, with its payments. */
@Entity("invoice")
@Keys(partition = "o#{orderId}", sort = "i#{invoiceId}")
@Keys(index = "GSI1", partition = "i#{invoiceId}", sort = "i#{invoiceId}")
@Keys(index = "GSI2", partition = "c#{customerId}", sort = "{date}")
public record Invoice(
        @InKey String orderId,
        @InKey String invoiceId,
        @InKey @Required String customerId,
        @Attribute("Date") @Required @TimeFormat(Shop.TIME) LocalDateTime date,
        @Attribute("Amount") @AsString BigDecimal amount,
        @Attribute("Detail") Detail detail)
        implements Shop {

    /** How the invoice was settled. */
    public record Detail(@Attribute("Payments") List<Payment> payments) {}

    /** One part of the settlement. */
    public record Payment(
            @Attribute("Type") String type,
            @Attribute("Amount") BigDecimal amount,
            @Attribute("Data") String data) {}
}
