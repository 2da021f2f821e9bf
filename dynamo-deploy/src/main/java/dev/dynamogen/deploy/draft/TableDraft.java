package dev.dynamogen.deploy.draft;

import dev.dynamogen.annotation.Projection;
import dev.dynamogen.compiler.render.DraftAnnotation;
import dev.dynamogen.compiler.render.DraftClass;
import dev.dynamogen.schema.IndexDefinition;
import dev.dynamogen.schema.KeyAttribute;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.schema.TableDefinition;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The types of one table: a record, or a sealed interface with a record for each type of row. */
final class TableDraft {
    final Sample sample;
    final String name;
    final String typeAttribute;
    final List<DraftRecord> records = new ArrayList<>();

    TableDraft(Sample sample, JavaNames names, ValueTypes valueTypes) {
        this.sample = sample;
        Grouping grouping = Grouping.of(sample);
        typeAttribute = grouping.typeAttribute();
        List<RecordKeys> split = RecordSplit.of(sample, grouping);
        String stem = Words.pascal(sample.table().name()).replaceFirst("(?<=...)Table$", "");
        String wanted = split.size() == 1 ? Words.singular(stem) : stem;
        boolean isTaken = wanted.equals("Item")
                || (split.size() > 1
                        && split.stream()
                                .anyMatch(
                                        keys -> Words.pascal(keys.group.name()).equals(wanted)));
        name = names.type(isTaken ? wanted + "Row" : wanted, "Stored");
        List<String> recordNames = split.stream()
                .map(keys -> split.size() == 1 ? name : names.type(keys.group.name(), name))
                .toList();
        for (int i = 0; i < split.size(); i++) {
            records.add(
                    new DraftRecord(recordNames.get(i), split.get(i), sample, unseen(split.get(i), split), valueTypes));
        }
    }

    /** The table's time to live, if an {@code Instant} gives each of its values back; otherwise null. */
    static @Nullable String expiry(Sample sample) {
        String attribute = sample.table().timeToLive();
        boolean fits = attribute != null
                && !sample.table().isKey(attribute)
                && sample.values(attribute)
                        .allMatch(value -> value.n() != null
                                && ScalarTypes.plain(value.n()).matches("\\d{1,11}"));
        return fits ? attribute : null;
    }

    boolean isSealed() {
        return records.size() > 1;
    }

    List<DraftClass> classes() {
        TableDefinition table = sample.table();
        boolean open = !sample.complete() || !included().stream().allMatch(this::isStored);
        List<DraftAnnotation> annotations = new ArrayList<>(List.of(tableAnnotation()));
        table.indexes().forEach(index -> annotations.add(annotation(index)));
        String comment = "A row of the table " + table.name() + ".";
        if (!isSealed()) {
            DraftRecord only = records.get(0);
            annotations.addAll(only.templates());
            return List.of(new DraftClass(name, comment, annotations, only.components(open), List.of(), null));
        }
        List<String> permits = records.stream().map(each -> each.name).toList();
        List<DraftClass> classes =
                new ArrayList<>(List.of(new DraftClass(name, comment, annotations, List.of(), permits, null)));
        for (DraftRecord each : records) {
            String entity = each.keys.group.entity();
            List<DraftAnnotation> own = new ArrayList<>(each.templates());
            if (!typeAttribute.isEmpty()) {
                own.add(0, DraftAnnotation.of("Entity", entity));
            }
            String which = typeAttribute.isEmpty()
                    ? ", known by the form of its key"
                    : " whose " + typeAttribute + " is " + entity;
            classes.add(new DraftClass(
                    each.name, "A row of " + table.name() + which + ".", own, each.components(open), List.of(), name));
        }
        return classes;
    }

    private DraftAnnotation tableAnnotation() {
        TableDefinition table = sample.table();
        Predicate<String> named =
                key -> isSealed() || records.get(0).keys.primary.containsKey(key);
        DraftAnnotation annotation = DraftAnnotation.of(isSealed() ? "SingleTable" : "Item")
                .with(isSealed() ? "name" : "table", table.name())
                .with(
                        "partitionKey",
                        Stream.of(table.partitionKey().name()).filter(named).toList())
                .with(
                        "sortKey",
                        Stream.ofNullable(table.sortKey())
                                .map(KeyAttribute::name)
                                .filter(named)
                                .toList());
        return isSealed() ? annotation.with("typeAttribute", typeAttribute) : annotation;
    }

    private static DraftAnnotation annotation(IndexDefinition index) {
        DraftAnnotation annotation = DraftAnnotation.of("Index")
                .with("name", index.name())
                .with(
                        "partitionKey",
                        index.local()
                                ? List.of()
                                : index.partitionKey().stream()
                                        .map(KeyAttribute::name)
                                        .toList())
                .with(
                        "sortKey",
                        index.sortKey().stream().map(KeyAttribute::name).toList())
                .with("include", index.include().stream().distinct().toList());
        annotation = index.local() ? annotation.withCode("local = true") : annotation;
        return index.holds() != Projection.ALL && index.include().isEmpty()
                ? annotation.withCode("projection = Projection.KEYS_ONLY")
                : annotation;
    }

    private List<String> included() {
        return sample.table().indexes().stream()
                .flatMap(index -> index.include().stream())
                .toList();
    }

    private boolean isStored(String attribute) {
        return records.stream().anyMatch(each -> each.keys.has(attribute));
    }

    /** The attributes that a record needs beyond its rows': those of its facets, and the first takes the table's. */
    private Map<String, StoredType> unseen(RecordKeys keys, List<RecordKeys> all) {
        Map<String, StoredType> unseen = new LinkedHashMap<>();
        if (keys.equals(all.get(0))) {
            sample.table().indexes().stream()
                    .filter(index ->
                            all.stream().noneMatch(each -> index.keys().stream().allMatch(key -> each.has(key.name()))))
                    .forEach(index -> index.keys().forEach(key -> unseen.put(key.name(), key.type())));
            String expiry = expiry(sample);
            if (expiry != null && all.stream().noneMatch(each -> each.has(expiry))) {
                unseen.put(expiry, StoredType.N);
            }
        }
        Map<String, StoredType> declared = new LinkedHashMap<>(sample.attributes());
        sample.keys().forEach(key -> declared.put(key.name(), key.type()));
        declared.forEach((attribute, type) -> {
            if (all.size() == 1
                    || keys.group.facets().stream()
                            .anyMatch(facet -> facet.attributes().contains(attribute))) {
                unseen.put(attribute, type);
            }
        });
        return unseen;
    }
}
