package dev.dynamogen.benchmarks.model;

import java.time.Instant;
import software.amazon.awssdk.enhanced.dynamodb.TableSchema;
import software.amazon.awssdk.enhanced.dynamodb.mapper.StaticAttributeTags;
import software.amazon.awssdk.enhanced.dynamodb.mapper.StaticTableSchema;

/** How the Enhanced Client reads a mixed partition: one class with every attribute, sorted out by hand. */
public final class EventRow {
    public static final TableSchema<EventRow> SCHEMA = StaticTableSchema.builder(EventRow.class)
            .newItemSupplier(EventRow::new)
            .addAttribute(
                    String.class,
                    a -> a.name("PK")
                            .getter(r -> r.pk)
                            .setter((r, v) -> r.pk = v)
                            .tags(StaticAttributeTags.primaryPartitionKey()))
            .addAttribute(
                    String.class,
                    a -> a.name("SK")
                            .getter(r -> r.sk)
                            .setter((r, v) -> r.sk = v)
                            .tags(StaticAttributeTags.primarySortKey()))
            .addAttribute(String.class, a -> a.name("type").getter(r -> r.type).setter((r, v) -> r.type = v))
            .addAttribute(long.class, a -> a.name("cents").getter(r -> r.cents).setter((r, v) -> r.cents = v))
            .addAttribute(
                    String.class,
                    a -> a.name("currency").getter(r -> r.currency).setter((r, v) -> r.currency = v))
            .addAttribute(
                    String.class, a -> a.name("carrier").getter(r -> r.carrier).setter((r, v) -> r.carrier = v))
            .addAttribute(
                    String.class,
                    a -> a.name("tracking").getter(r -> r.tracking).setter((r, v) -> r.tracking = v))
            .addAttribute(Instant.class, a -> a.name("at").getter(r -> r.at).setter((r, v) -> r.at = v))
            .build();

    private String pk = "";
    private String sk = "";
    private String type = "";
    private long cents;
    private String currency = "";
    private String carrier = "";
    private String tracking = "";
    private Instant at = Instant.EPOCH;

    /** The row as its own type. */
    public Event toEvent() {
        return type.equals("paid")
                ? new Event.Paid(pk.substring(2), sk.substring(2), cents, currency, at)
                : new Event.Shipped(pk.substring(2), sk.substring(2), carrier, tracking, at);
    }
}
