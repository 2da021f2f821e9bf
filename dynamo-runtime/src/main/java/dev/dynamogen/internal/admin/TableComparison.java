package dev.dynamogen.internal.admin;

import dev.dynamogen.admin.Difference;
import dev.dynamogen.admin.Difference.Kind;
import dev.dynamogen.annotation.Projection;
import dev.dynamogen.internal.schema.DefinitionText;
import dev.dynamogen.schema.IndexDefinition;
import dev.dynamogen.schema.TableDefinition;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.IndexStatus;
import software.amazon.awssdk.services.dynamodb.model.TableStatus;
import software.amazon.awssdk.services.dynamodb.model.TimeToLiveDescription;
import software.amazon.awssdk.services.dynamodb.model.TimeToLiveStatus;

/** Finds the differences between one definition and its live table. */
public final class TableComparison {
    private final TableDefinition declared;
    private final LiveTable live;
    private final TableDefinition actual;
    private final List<Difference> found = new ArrayList<>();

    private TableComparison(TableDefinition declared, LiveTable live) {
        this.declared = declared;
        this.live = live;
        this.actual = live.definition();
    }

    public static List<Difference> of(TableDefinition declared, Optional<LiveTable> live) {
        if (live.isEmpty()) {
            return List.of(new Difference(declared.name(), Kind.MISSING_TABLE, null, "the table does not exist"));
        } else if (live.get().description().tableStatus() == TableStatus.DELETING) {
            return List.of(new Difference(declared.name(), Kind.NOT_ACTIVE, null, "the table is DELETING"));
        }
        return new TableComparison(declared, live.get()).compare();
    }

    private List<Difference> compare() {
        if (!actual.keys().equals(declared.keys())) {
            add(
                    Kind.OTHER_KEY,
                    null,
                    "the table has " + DefinitionText.key(actual) + ", but is declared with "
                            + DefinitionText.key(declared));
        }
        if (!live.isUsable()) {
            TableStatus status = live.description().tableStatus();
            add(status == TableStatus.CREATING ? Kind.NOT_ACTIVE : Kind.UNUSABLE, null, "the table is " + status);
        }
        for (IndexDefinition index : declared.indexes()) {
            actual.index(index.name()).ifPresentOrElse(there -> compare(index, there), () -> missing(index));
        }
        for (IndexDefinition index : actual.indexes()) {
            if (declared.index(index.name()).isEmpty()) {
                add(Kind.EXTRA_INDEX, index.name(), describe(index) + " is not declared");
            }
        }
        if (live.timeToLive() != null) {
            compare(declared.timeToLive(), live.timeToLive());
        } else if (live.hidesTimeToLive() && declared.timeToLive() != null) {
            add(Kind.TTL_UNKNOWN, null, "DynamoDB does not show whether time to live is on " + declared.timeToLive());
        }
        // Nothing is added to a table that has to be replaced, or that may be somebody else's.
        if (found.stream().anyMatch(TableMigration::rulesOutChanges)) {
            found.removeIf(difference -> difference.remedy() == Difference.Remedy.MIGRATE);
        }
        return found;
    }

    private void compare(IndexDefinition index, IndexDefinition there) {
        IndexStatus status = live.status(index.name()).orElse(IndexStatus.ACTIVE);
        String wanted = DefinitionText.index(index);
        if (status != IndexStatus.DELETING && !effect(there).equals(effect(index))) {
            add(
                    index.local() || there.local() ? Kind.OTHER_LOCAL_INDEX : Kind.OTHER_INDEX,
                    index.name(),
                    describe(there) + " is declared as (" + wanted + ")");
        } else if (live.isUsable() && (status == IndexStatus.CREATING || status == IndexStatus.DELETING)) {
            add(Kind.NOT_ACTIVE, index.name(), "index " + index.name() + " is " + status);
        }
    }

    /** An index holds its own keys and the table's, whether or not it names them. */
    private String effect(IndexDefinition index) {
        List<String> include = index.include().stream()
                .filter(attribute -> !actual.isKey(attribute) && !index.isKey(attribute))
                .toList();
        Projection holds =
                index.holds() == Projection.INCLUDE && include.isEmpty() ? Projection.KEYS_ONLY : index.holds();
        return DefinitionText.index(new IndexDefinition(
                index.name(), index.local(), index.partitionKey(), index.sortKey(), holds, include));
    }

    private void missing(IndexDefinition index) {
        String detail = describe(index) + " is missing";
        if (index.local()) {
            add(Kind.OTHER_LOCAL_INDEX, index.name(), detail);
            return;
        }
        for (IndexDefinition other : actual.indexes()) {
            if (index.keys().stream()
                    .anyMatch(key -> other.isKey(key.name()) && !other.keys().contains(key))) {
                add(
                        Kind.OTHER_INDEX,
                        index.name(),
                        detail + ", and " + describe(other) + " gives one of its keys another type");
                return;
            }
        }
        boolean templated = declared.templateKeys().feed(index);
        add(Kind.MISSING_INDEX, index.name(), detail + (templated ? ", and any rows need a backfill first" : ""));
    }

    private void compare(@Nullable String wanted, TimeToLiveDescription there) {
        TimeToLiveStatus status = there.timeToLiveStatus();
        boolean on = status == TimeToLiveStatus.ENABLED || status == TimeToLiveStatus.ENABLING;
        if (on && !Objects.equals(there.attributeName(), wanted)) {
            add(
                    Kind.OTHER_TTL,
                    null,
                    "time to live is enabled on " + there.attributeName() + ", but is "
                            + (wanted == null ? "not declared" : "declared on " + wanted));
        } else if (wanted != null && status == TimeToLiveStatus.DISABLING) {
            add(Kind.NOT_ACTIVE, null, "time to live is " + status);
        } else if (wanted != null && !on) {
            add(Kind.TTL_DISABLED, null, "time to live on " + wanted + " is disabled");
        }
    }

    private static String describe(IndexDefinition index) {
        return "index " + index.name() + " (" + DefinitionText.index(index) + ")";
    }

    private void add(Kind kind, @Nullable String index, String detail) {
        found.add(new Difference(declared.name(), kind, index, detail));
    }
}
