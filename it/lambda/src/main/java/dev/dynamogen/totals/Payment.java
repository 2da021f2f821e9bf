package dev.dynamogen.totals;

import dev.dynamogen.annotation.PartitionKey;
import dev.dynamogen.annotation.Required;
import dev.dynamogen.annotation.SortKey;
import java.math.BigDecimal;

/** A row of the table whose stream the function reads. The stream must carry new and old images. */
public record Payment(
        @PartitionKey String account,
        @SortKey String id,
        @Required BigDecimal amount) {}
