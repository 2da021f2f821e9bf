package dev.dynamogen.deploy.draft;

import dev.dynamogen.annotation.Projection;
import dev.dynamogen.internal.schema.Limits;
import dev.dynamogen.internal.value.AttributeValues;
import dev.dynamogen.internal.value.ItemSize;
import dev.dynamogen.schema.IndexDefinition;
import dev.dynamogen.schema.KeyAttribute;
import dev.dynamogen.schema.StoredType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An export does not say which indexes its table has, but the usual names of their keys do. */
final class EvidentIndexes {
    private static final Pattern KEY = Pattern.compile("(?i)([gl]si?_?\\d{0,2})[-_. ]?(pk|sk)");

    private EvidentIndexes() {}

    static List<IndexDefinition> of(Sample sample) {
        Map<String, Map<String, KeyAttribute>> found = new TreeMap<>();
        sample.rows().stream()
                .flatMap(row -> row.item().keySet().stream())
                .distinct()
                .filter(name -> !sample.table().isKey(name))
                .forEach(name -> {
                    Matcher key = KEY.matcher(name);
                    if (key.matches() && Limits.isValidName(key.group(1))) {
                        keyType(sample, name)
                                .ifPresent(type -> found.computeIfAbsent(key.group(1), index -> new HashMap<>())
                                        .put(key.group(2).toLowerCase(Locale.ROOT), new KeyAttribute(name, type)));
                    }
                });
        List<IndexDefinition> indexes = new ArrayList<>();
        found.forEach((name, keys) -> {
            boolean local = name.matches("(?i)l.*");
            KeyAttribute partition = local ? sample.table().partitionKey() : keys.get("pk");
            List<KeyAttribute> sort = Stream.ofNullable(keys.get("sk")).toList();
            long earlier =
                    indexes.stream().filter(index -> index.local() == local).count();
            boolean possible = local
                    ? !sort.isEmpty() && sample.table().sortKey() != null && earlier < Limits.LOCAL_INDEXES
                    : earlier < Limits.GLOBAL_INDEXES;
            if (partition != null && possible) {
                indexes.add(new IndexDefinition(name, local, List.of(partition), sort, Projection.ALL, List.of()));
            }
        });
        return indexes;
    }

    /** The one type that the attribute has, if each of its values could be a key. */
    private static Optional<StoredType> keyType(Sample sample, String attribute) {
        List<StoredType> types = sample.values(attribute)
                .map(value -> ItemSize.of(value) == 0 || ItemSize.of(value) > Limits.SORT_KEY_BYTES
                        ? StoredType.NULL
                        : AttributeValues.MODEL.type(value))
                .distinct()
                .toList();
        return types.size() == 1 && types.get(0).isScalar() ? Optional.of(types.get(0)) : Optional.empty();
    }
}
