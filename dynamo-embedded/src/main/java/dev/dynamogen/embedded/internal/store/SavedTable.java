package dev.dynamogen.embedded.internal.store;

import dev.dynamogen.annotation.Projection;
import dev.dynamogen.embedded.internal.protocol.ReplyFields;
import dev.dynamogen.embedded.internal.protocol.RequestFields;
import dev.dynamogen.schema.IndexDefinition;
import dev.dynamogen.schema.KeyAttribute;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.schema.TableDefinition;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;

/** The {@link SavedForm} of a table's definition and settings. */
final class SavedTable {
    private static final int ANY = Integer.MAX_VALUE;

    private SavedTable() {}

    static ReplyFields write(StoredTable table) {
        TableDefinition definition = table.definition();
        TableSettings settings = table.settings();
        return write(settings.provision)
                .put("Name", table.name())
                .put("Id", table.id())
                .put("Created", table.created().toEpochMilli())
                .put("PrimaryKey", write(definition.keys()))
                .put(
                        "Indexes",
                        definition.indexes().stream()
                                .map(index -> write(index, settings))
                                .toList())
                .put("TimeToLive", definition.timeToLive())
                .put("TimeToLiveChanged", SavedForm.millis(settings.timeToLiveChanged))
                .put("OnDemandSince", SavedForm.millis(settings.onDemandSince))
                .put("RecoverableSince", SavedForm.millis(settings.recoverableSince))
                .put("RecoveryDays", settings.recoveryDays)
                .put("DeletionProtection", settings.deletionProtection)
                .put("Tags", new TreeMap<>(settings.tags));
    }

    private static ReplyFields write(IndexDefinition index, TableSettings settings) {
        return write(settings.provisionOf(index.name()))
                .put("Name", index.name())
                .put("Local", index.local())
                .put("PartitionKey", write(index.partitionKey()))
                .put("SortKey", write(index.sortKey()))
                .put("Holds", index.holds())
                .put("Include", index.include());
    }

    private static ReplyFields write(Provision provision) {
        return new ReplyFields()
                .put("Read", provision.read())
                .put("Write", provision.write())
                .put("Echoed", provision.echoed());
    }

    private static List<ReplyFields> write(List<KeyAttribute> keys) {
        return keys.stream()
                .map(key -> new ReplyFields().put("Name", key.name()).put("Type", key.type()))
                .toList();
    }

    static StoredTable read(RequestFields saved, Database database) {
        TableSettings settings = new TableSettings();
        settings.provision = provision(saved);
        settings.timeToLiveChanged = SavedForm.optionalTime(saved, "TimeToLiveChanged");
        settings.onDemandSince = SavedForm.optionalTime(saved, "OnDemandSince");
        settings.recoverableSince = SavedForm.optionalTime(saved, "RecoverableSince");
        settings.recoveryDays = saved.number("RecoveryDays");
        settings.deletionProtection = saved.flag("DeletionProtection", false);
        RequestFields tags = saved.object("Tags");
        tags.names().forEach(key -> settings.tags.put(key, tags.text(key)));
        List<IndexDefinition> indexes = new ArrayList<>();
        for (RequestFields index : saved.objects("Indexes", 0, ANY)) {
            settings.indexProvision.put(index.text("Name"), provision(index));
            indexes.add(new IndexDefinition(
                    index.text("Name"),
                    index.flag("Local", false),
                    keys(index, "PartitionKey"),
                    keys(index, "SortKey"),
                    Projection.valueOf(index.text("Holds")),
                    index.texts("Include", 0, ANY)));
        }
        List<KeyAttribute> keys = keys(saved, "PrimaryKey");
        TableDefinition definition = new TableDefinition(
                saved.text("Name"),
                keys.get(0),
                keys.size() > 1 ? keys.get(1) : null,
                indexes,
                saved.has("TimeToLive") ? saved.text("TimeToLive") : null);
        return new StoredTable(database, definition, settings, saved.text("Id"), SavedForm.time(saved, "Created"));
    }

    private static Provision provision(RequestFields saved) {
        return new Provision(
                saved.number("Read"),
                saved.number("Write"),
                saved.object("Echoed").raw());
    }

    private static List<KeyAttribute> keys(RequestFields saved, String field) {
        return saved.objects(field, 0, ANY).stream()
                .map(key -> new KeyAttribute(key.text("Name"), StoredType.valueOf(key.text("Type"))))
                .toList();
    }
}
