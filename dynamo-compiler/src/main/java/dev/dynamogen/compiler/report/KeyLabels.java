package dev.dynamogen.compiler.report;

import dev.dynamogen.compiler.model.MappedType;
import dev.dynamogen.compiler.model.Member;
import dev.dynamogen.schema.IndexDefinition;
import dev.dynamogen.schema.KeyAttribute;
import dev.dynamogen.spi.schema.DerivedKey;
import dev.dynamogen.spi.schema.KeyGuard;
import dev.dynamogen.spi.schema.KeySlot;
import dev.dynamogen.spi.schema.KeyTemplate;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one type stores in key attributes, as templates. */
final class KeyLabels {
    private KeyLabels() {}

    /** The values of these attributes, or null when the type does not store one of them, and so is not in that index. */
    static @Nullable String of(MappedType type, List<KeyAttribute> keys) {
        List<String> parts = new ArrayList<>();
        for (KeyAttribute key : keys) {
            Optional<String> part = derived(type).stream()
                    .filter(derived -> derived.attribute().equals(key.name()))
                    .map(derived -> withMemberNames(type, derived.template()))
                    .findFirst()
                    .or(() -> Optional.ofNullable(type.attribute(key.name())).map(member -> "{" + member.name() + "}"));
            if (part.isEmpty()) {
                return null;
            }
            parts.add(part.get());
        }
        return String.join(" + ", parts);
    }

    private static String withMemberNames(MappedType type, KeyTemplate template) {
        List<KeySlot> slots = template.slots().stream()
                .map(slot -> new KeySlot(
                        memberName(type, slot.attribute()), slot.fields(), slot.width(), slot.shards(), slot.buckets()))
                .toList();
        return new KeyTemplate(template.literals(), slots).toString();
    }

    /** What an item must meet to be in the index, or null when each one is. */
    static @Nullable String condition(MappedType type, IndexDefinition index) {
        Set<String> inputs = new LinkedHashSet<>();
        index.keys().forEach(key -> inputs.add(key.name()));
        for (DerivedKey key : derived(type)) {
            if (index.isKey(key.attribute())) {
                KeyGuard guard = key.guard();
                if (guard != null) {
                    return "only when " + guard.describe(name -> memberName(type, name));
                }
                inputs.addAll(key.inputs());
            }
        }
        List<String> optional = inputs.stream()
                .flatMap(name -> Stream.ofNullable(type.attribute(name)))
                .filter(KeyLabels::canBeAbsent)
                .map(Member::name)
                .toList();
        return optional.isEmpty() ? null : "only when it has " + String.join(" and ", optional);
    }

    /** A template without the names in it. Types whose partition keys have one outline can share a partition. */
    static String outline(String template) {
        return template.replaceAll("\\{[^{}]*}", "{}");
    }

    private static boolean canBeAbsent(Member member) {
        return !member.is(Member.Flag.REQUIRED)
                && !member.is(Member.Flag.CREATED_AT)
                && (!member.type().isPrimitive() || member.is(Member.Flag.OMIT_EMPTY));
    }

    private static List<DerivedKey> derived(MappedType type) {
        return type.storage() == null ? List.of() : type.storage().derivedKeys();
    }

    private static String memberName(MappedType type, String stored) {
        Member member = type.attribute(stored);
        return member == null ? stored : member.name();
    }
}
