package dev.dynamogen.totals;

import dev.dynamogen.annotation.PartitionKey;
import java.math.BigDecimal;

/** The sum of an account's payments. */
public record Total(@PartitionKey String account, BigDecimal amount) {}
