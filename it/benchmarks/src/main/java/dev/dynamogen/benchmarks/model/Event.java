package dev.dynamogen.benchmarks.model;

import dev.dynamogen.annotation.Entity;
import dev.dynamogen.annotation.InKey;
import dev.dynamogen.annotation.Keys;
import dev.dynamogen.annotation.SingleTable;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;

/** A partition of mixed types. */
@SingleTable(name = "events", partitionKey = "PK", sortKey = "SK", typeAttribute = "type")
public sealed interface Event {
    /** A payment. */
    @Entity("paid")
    @Keys(partition = "a#{account}", sort = "p#{id}")
    record Paid(@InKey String account, @InKey String id, long cents, String currency, Instant at) implements Event {}

    /** A shipment. */
    @Entity("shipped")
    @Keys(partition = "a#{account}", sort = "s#{id}")
    record Shipped(@InKey String account, @InKey String id, String carrier, String tracking, Instant at)
            implements Event {}

    /** The two kinds by turns. */
    static List<Event> samples(int count) {
        Instant at = Instant.parse("2026-03-14T09:26:53.589793238Z");
        return IntStream.range(0, count)
                .<Event>mapToObj(n -> n % 2 == 0
                        ? new Paid("4711", "e" + n, 1_999L + n, "GBP", at.plusSeconds(n))
                        : new Shipped("4711", "e" + n, "Royal Mail", "RM" + (900_000 + n), at.plusSeconds(n)))
                .toList();
    }
}
