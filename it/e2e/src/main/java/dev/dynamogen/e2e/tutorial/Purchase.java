package dev.dynamogen.e2e.tutorial;

import dev.dynamogen.annotation.Index;
import dev.dynamogen.annotation.PartitionKey;
import dev.dynamogen.annotation.Required;
import dev.dynamogen.annotation.Version;
import java.math.BigDecimal;
import java.time.LocalDate;

/** Something that a customer ordered. */
@Index(name = "ByCustomer", partitionKey = "customerId", sortKey = "orderDate")
public record Purchase(
        @PartitionKey String id,
        String customerId,
        @Required LocalDate orderDate,
        Status status,
        BigDecimal total,
        @Version long version) {

    public enum Status {
        OPEN,
        SHIPPED
    }
}
