package dev.dynamogen.internal.admin;

import dev.dynamogen.codec.ItemCodec;
import dev.dynamogen.codec.MappingException;
import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.expression.UpdateAction;
import dev.dynamogen.internal.plan.AttributeTest;
import dev.dynamogen.internal.plan.MemberPaths;
import dev.dynamogen.internal.request.StoredRows;
import dev.dynamogen.internal.syntax.Written;
import dev.dynamogen.internal.syntax.WrittenValues;
import dev.dynamogen.internal.value.AttributeValues;
import dev.dynamogen.internal.write.RawRows;
import dev.dynamogen.internal.write.WriteCondition;
import dev.dynamogen.item.ItemType;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.schema.TableDefinition;
import dev.dynamogen.spi.schema.DerivedKey;
import dev.dynamogen.spi.schema.ItemSchema;
import dev.dynamogen.spi.schema.KeyLayout;
import dev.dynamogen.spi.schema.KeySlot;
import dev.dynamogen.spi.schema.TypeMarker;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * What one row needs so that it is in the indexes that its values put it in. A key that is only spelled otherwise, or
 * does not fit its template, is left as it is: another program may rely on it.
 */
final class KeyRepair {
    private final ItemCodec<?> codec;
    private final @Nullable TypeMarker marker;
    private final ItemSchema owner;
    private final List<DerivedKey> keys;
    private final Map<String, AttributeValue> row;

    private final Map<String, UpdateAction<AttributeValue>> actions = new LinkedHashMap<>();

    /** The row, less any attribute that is no part of the basis and kept it from being loaded and stored. */
    private Map<String, AttributeValue> usable;

    /** The attributes of conditions that hold something which the type cannot store, and so not the condition's value. */
    private final Set<String> otherValues = new HashSet<>();

    private KeyRepair(ItemType<?> type, Map<String, AttributeValue> row) {
        ItemSchema schema = type.schema();
        this.codec = type.codec();
        this.row = row;
        this.usable = row;
        this.owner = schema.members().stream()
                .filter(member -> member.derivedKeys().stream().anyMatch(key -> key.index() != null))
                .filter(member -> !RawRows.isOfAnotherType(member, row))
                .findFirst()
                .orElse(schema);
        this.keys = owner.derivedKeys().stream()
                .filter(key -> key.index() != null && !RawRows.isOfAnotherType(owner, row))
                .toList();
        this.marker = schema.marker();
    }

    /** The attributes that decide the keys, the keys themselves among them. */
    private Set<String> basis() {
        Set<String> basis = new LinkedHashSet<>();
        if (marker != null) {
            basis.add(marker.attribute());
        }
        for (DerivedKey key : keys) {
            basis.add(key.attribute());
            basis.addAll(key.inputs());
        }
        return basis;
    }

    /** @throws MappingException when the row lacks a key, and what the key is built from does not decode or fit */
    static KeyRepair of(ItemType<?> type, Map<String, AttributeValue> row) {
        KeyRepair repair = new KeyRepair(type, row);
        try {
            if (!repair.keys.isEmpty()) {
                Map<String, AttributeValue> wanted = repair.wanted();
                repair.keys.stream()
                        .filter(key -> key.guard() == null
                                || repair.otherValues.isEmpty()
                                || Collections.disjoint(
                                        repair.otherValues, key.guard().attributes()))
                        .forEach(key -> repair.compare(key, wanted));
            }
        } catch (MappingException failure) {
            if (repair.keys.stream().anyMatch(repair::isAbsent)) {
                throw failure;
            }
        }
        repair.mark(type.schema());
        return repair;
    }

    /** A type attribute that keys an index is given to a row whose primary key tells its type. */
    private void mark(ItemSchema schema) {
        for (ItemSchema type : schema.members().isEmpty() ? List.of(schema) : schema.members()) {
            TypeMarker marker = type.marker();
            if (marker != null
                    && marker.value() != null
                    && !row.containsKey(marker.attribute())
                    && type.table().indexes().stream().anyMatch(index -> index.isKey(marker.attribute()))
                    && type.entity() != null
                    && type.fit(name -> AttributeValues.textAt(row, name)) == KeyLayout.Fit.OWN) {
                actions.put(
                        marker.attribute(),
                        UpdateAction.assign(Path.of(marker.attribute()), AttributeValue.fromS(marker.value())));
            }
        }
    }

    /** The key attributes to set or remove. */
    Map<String, UpdateAction<AttributeValue>> actions() {
        return actions;
    }

    /** Holds while the row is there, and nothing that its keys depend on has changed. */
    WriteCondition unchanged() {
        TableDefinition table = owner.table();
        return WriteCondition.of(
                        new Condition.Exists<>(Path.of(table.partitionKey().name()), true))
                .and(WriteCondition.unchanged(
                        basis().stream().filter(name -> !table.isKey(name)).toList(), row));
    }

    /** What a load and store would leave. */
    static <T> Map<String, AttributeValue> storedAgain(ItemCodec<T> codec, Map<String, AttributeValue> row) {
        return StoredRows.read(stored -> codec.encode(codec.decode(stored)), row);
    }

    /** A fault in an attribute that no key depends on must not keep the row out of an index, where it would go unseen. */
    private Map<String, AttributeValue> wanted() {
        MappingException first = null;
        while (true) {
            try {
                return storedAgain(codec, usable);
            } catch (MappingException failure) {
                first = first == null ? failure : first;
                String path = failure.attribute();
                Set<String> basis = basis();
                usable = new HashMap<>(usable);
                if (!standInForGuard(path)
                        && !usable.keySet()
                                .removeIf(name -> !basis.contains(name)
                                        && (path.equals(name)
                                                || path.startsWith(name + ".")
                                                || path.startsWith(name + "[")))) {
                    throw first;
                }
            }
        }
    }

    private boolean standInForGuard(String attribute) {
        List<Written> texts = new ArrayList<>();
        keys.stream()
                .flatMap(key -> Stream.ofNullable(key.guard()))
                .forEach(guard -> guard.condition().forEachTest(test -> {
                    AttributeTest<Written> asked = AttributeTest.of(test);
                    if (asked != null && asked.path().equals(Path.of(attribute))) {
                        texts.addAll(asked.values());
                    }
                }));
        texts.removeIf(value -> WrittenValues.MODEL.type(value) != StoredType.S);
        if (texts.isEmpty()
                || keys.stream()
                        .flatMap(key -> key.template().slots().stream())
                        .anyMatch(slot -> slot.attribute().equals(attribute))
                || !otherValues.add(attribute)) {
            return false;
        }
        usable.put(attribute, AttributeValue.fromS(WrittenValues.MODEL.string(texts.get(0))));
        return true;
    }

    private void compare(DerivedKey key, Map<String, AttributeValue> wanted) {
        String attribute = key.attribute();
        AttributeValue built = wanted.get(attribute);
        if (built != null && (isAbsent(key) || isOfOtherValues(key, wanted))) {
            actions.put(attribute, UpdateAction.assign(Path.of(attribute), built));
        } else if (built == null && !isAbsent(key) && hasLeftIndex(key, wanted)) {
            actions.put(attribute, new UpdateAction.Remove<>(Path.of(attribute)));
        }
    }

    private boolean isAbsent(DerivedKey key) {
        AttributeValue stored = row.get(key.attribute());
        return stored == null || stored.nul() != null;
    }

    /** Whether the stored key, read as members and built again, is not the wanted one. */
    private boolean isOfOtherValues(DerivedKey key, Map<String, AttributeValue> wanted) {
        String stored = AttributeValues.textAt(row, key.attribute());
        String built = AttributeValues.textAt(wanted, key.attribute());
        String[] parts =
                stored == null || stored.equals(built) ? null : key.template().parse(stored);
        if (parts == null) {
            return false;
        }
        Map<String, AttributeValue> asInKey = new HashMap<>(usable);
        for (int i = 0; i < parts.length; i++) {
            KeySlot slot = key.template().slots().get(i);
            String member = slot.attribute();
            AttributeValue like = wanted.get(member);
            if (!slot.isWhole()) {
                if (!parts[i].equals(Objects.requireNonNull(key.template().parse(Objects.requireNonNull(built)))[i])) {
                    return true;
                }
            } else if (like != null) {
                asInKey.put(member, like.n() != null ? AttributeValue.fromN(parts[i]) : AttributeValue.fromS(parts[i]));
            }
        }
        try {
            return !Objects.equals(built, AttributeValues.textAt(storedAgain(codec, asInKey), key.attribute()));
        } catch (MappingException noValues) {
            return false;
        }
    }

    /** Only {@code when} takes a key away. Where a part is absent instead, the key may hold its only copy. */
    private boolean hasLeftIndex(DerivedKey key, Map<String, AttributeValue> wanted) {
        return key.guard() != null
                && key.template().slots().stream()
                        .allMatch(slot -> slot.spreads()
                                || AttributeValues.MODEL.find(wanted, slot.path()) != null
                                || MemberPaths.isInKey(owner, slot.attribute()));
    }
}
