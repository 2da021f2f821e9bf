package dev.dynamogen.e2e.query;

import dev.dynamogen.annotation.Index;
import dev.dynamogen.annotation.Item;
import dev.dynamogen.annotation.PartitionKey;
import dev.dynamogen.annotation.Projection;
import dev.dynamogen.annotation.Required;
import java.math.BigDecimal;
import java.time.LocalDate;

@Item(table = "query_order")
@Index(name = "ByCustomer", partitionKey = "customerId", sortKey = "orderDate")
@Index(name = "ByStatus", partitionKey = "status", projection = Projection.KEYS_ONLY)
public record Order(
        @PartitionKey String id,
        String customerId,
        @Required LocalDate orderDate,
        Status status,
        BigDecimal total) {
    public enum Status {
        OPEN,
        SHIPPED,
        CANCELLED
    }
}
