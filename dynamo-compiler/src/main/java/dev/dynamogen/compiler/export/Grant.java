package dev.dynamogen.compiler.export;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Operations that no statement declares, and that a policy allows on a table when it is told to. */
public enum Grant {
    READ("GetItem BatchGetItem", ""),
    // A row that an index holds in part is fetched from the table.
    QUERY("Query BatchGetItem", "Query"),
    SCAN("Scan BatchGetItem", "Scan"),
    WRITE("PutItem UpdateItem DeleteItem BatchWriteItem ConditionCheckItem Query Scan BatchGetItem", "Query Scan"),
    PUT("PutItem", ""),
    UPDATE("UpdateItem", ""),
    REMOVE("DeleteItem", ""),
    // deleteAll finds its rows as any query does.
    DELETE("DeleteItem Query Scan BatchGetItem", "Query Scan"),
    BATCH("BatchWriteItem", ""),
    CHECK("ConditionCheckItem", ""),
    PARTIQL("PartiQLSelect PartiQLInsert PartiQLUpdate PartiQLDelete", "PartiQLSelect"),
    BACKFILL("Scan GetItem UpdateItem", ""),
    VERIFY("DescribeTable DescribeTimeToLive", ""),
    MIGRATE("DescribeTable DescribeTimeToLive CreateTable UpdateTable", "");

    private final String onTable;
    private final String onIndexes;

    Grant(String onTable, String onIndexes) {
        this.onTable = onTable;
        this.onIndexes = onIndexes;
    }

    /**
     * Reads a list such as {@code read, write}.
     *
     * @throws IllegalArgumentException when a word is none of them
     */
    public static List<Grant> parse(String list) {
        return words(list).stream().map(Grant::named).toList();
    }

    private static Grant named(String word) {
        return Stream.of(values())
                .filter(grant -> grant.name().equalsIgnoreCase(word))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("'" + word + "' is not an item operation; write one of "
                        + List.of(values()).toString().toLowerCase(Locale.ROOT)));
    }

    List<String> onTable() {
        return words(onTable);
    }

    /** The further actions on a table that has the trait. */
    List<String> onTableWith(TableTrait trait) {
        return switch (trait) {
            // A stored version is updated, which keeps the attributes that the class does not map.
            case VERSION -> words(this == PUT ? "UpdateItem" : "");
            case TIME_TO_LIVE ->
                switch (this) {
                    // A write that may create its item deletes an expired one that is in its way.
                    case PUT, UPDATE, PARTIQL -> words("DeleteItem");
                    case MIGRATE -> words("UpdateTimeToLive");
                    default -> List.of();
                };
            // Before it adds an index on such keys, a migration looks for rows that would lack them.
            case DERIVED_INDEX_KEY -> words(this == MIGRATE ? "Scan" : "");
        };
    }

    List<String> onIndexes() {
        return words(onIndexes);
    }

    private static List<String> words(String list) {
        return Pattern.compile("[\\s,]+")
                .splitAsStream(list)
                .filter(word -> !word.isEmpty())
                .toList();
    }
}
