package dev.dynamogen.internal.plan;

import dev.dynamogen.internal.expression.Comparison;
import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.Operand;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.schema.DerivedKey;
import dev.dynamogen.spi.schema.KeyTemplate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns a test of a member that stands only in index keys into a test of those keys, where one says the same. */
public final class KeyMemberTests {
    private KeyMemberTests() {}

    /**
     * The test of the keys.
     *
     * @throws IllegalArgumentException when no test of them says the same
     */
    public static <V> Condition<V> onKeys(String member, Condition<V> test, PlanValues<V> values) {
        Condition<V> same = onKeysOrNull(member, test, values);
        if (same == null) {
            throw new IllegalArgumentException(
                    member + " is stored only inside the key "
                            + MemberPaths.keysHolding(values.schema(), member)
                                    .get(0)
                                    .template()
                            + ", where DynamoDB cannot make this test in a write; remove its @InKey to store it on its own too");
        }
        return same;
    }

    /** The test of the keys, or null when none says the same. */
    public static <V> @Nullable Condition<V> onKeysOrNull(String member, Condition<V> test, PlanValues<V> values) {
        if (AttributeTest.isDenial(test)) {
            Condition<V> same = onKeysOrNull(member, test.opposite(), values);
            return same == null ? null : same.negate();
        }
        // An item can be in one of the indexes and not in another, so each of them needs a test.
        Map<String, @Nullable Condition<V>> byIndex = new LinkedHashMap<>();
        for (DerivedKey key : MemberPaths.keysHolding(values.schema(), member)) {
            byIndex.putIfAbsent(String.valueOf(key.index()), onKey(key, member, test, values));
        }
        return byIndex.containsValue(null) ? null : Condition.any(List.copyOf(byIndex.values()));
    }

    private static <V> @Nullable Condition<V> onKey(
            DerivedKey key, String member, Condition<V> test, PlanValues<V> values) {
        Path path = Path.of(key.attribute());
        KeyTemplate template = key.template();
        if (test instanceof Condition.Exists<V> || test instanceof Condition.HasType<V>) {
            return test instanceof Condition.HasType<V> typed && typed.type() != StoredType.S
                    ? Condition.never()
                    : new Condition.Exists<>(path, true);
        }
        AttributeTest<V> asked = AttributeTest.of(test);
        String before = template.literals().get(0);
        String after = template.literals().get(1);
        boolean isText = template.slots().get(0).width() == 0;
        boolean whole = AttributeTest.isEquality(test);
        if (!template.slots().get(0).holds(member)) {
            return null;
        } else if (asked != null && (whole || (asked.isPrefix() && isText))) {
            return Condition.any(asked.values().stream()
                    .map(new TemplateText<>(template, 0, values)::of)
                    .filter(Objects::nonNull)
                    .map(part -> values.of(StoredType.S, before + part + (whole ? after : "")))
                    .map(text -> whole && template.slots().size() == 1
                            ? Condition.compare(path, Comparison.EQ, text)
                            : Condition.beginsWith(path, text))
                    .toList());
        }
        if (!isText || !after.isEmpty() || !(test.operands().get(1) instanceof Operand.Value<V> given)) {
            return null;
        }
        // A key that ends with its only part has that part's order, characters and length, and those of the text before
        // it.
        if (test instanceof Condition.Compare<V> c && c.left() instanceof Operand.Size<V>) {
            return new TextTests<>(path, values)
                    .hasSize(c.operator(), Integer.parseInt(values.text(given.value())) + before.length());
        } else if (test instanceof Condition.Contains<V>) {
            String text = values.text(given.value());
            return !text.isEmpty() && before.indexOf(text.charAt(0)) < 0
                    ? new TextTests<>(path, values).contains(text)
                    : null;
        }
        return asked != null && MemberPaths.isOrderedText(values.schema(), asked.path())
                ? test.movedTo(path, value -> values.of(StoredType.S, before + values.keyPart(value, part -> part)))
                : null;
    }
}
