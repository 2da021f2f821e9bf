package dev.dynamogen.internal.plan;

import dev.dynamogen.internal.expression.Comparison;
import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.Operand;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.schema.Shape;
import dev.dynamogen.spi.schema.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Makes a lowered condition follow values rather than their spelling. DynamoDB compares stored text, so it can only come
 * near the condition: from above for a read, whose rows the client checks, and from below for a write.
 *
 * @param <V> the type of the values
 */
public record ValueConditions<V>(PlanValues<V> values) {
    private enum Detail {
        /** Short tests, which leave close calls to the client. */
        FILTER,
        /** All that DynamoDB can tell. */
        FULL,
        /** The same, but equality only as it is written. */
        SPARING
    }

    /** What every row meets whose values meet the condition. */
    public Condition<V> widened(Condition<V> condition) {
        return near(condition, true, Detail.FILTER);
    }

    /**
     * The condition as a write tests it, so that the write never passes wrongly.
     *
     * @param positive whether the write needs it to hold, rather than to fail
     * @param sparing whether to keep it short, at the price of taking fewer spellings
     */
    public Condition<V> forWrite(Condition<V> condition, boolean positive, boolean sparing) {
        return near(condition, !positive, sparing ? Detail.SPARING : Detail.FULL);
    }

    /** Whether the condition compares a member that has several spellings. */
    public boolean concerns(Condition<V> condition) {
        return condition.hasTest(test -> spelling(test) != Spelling.ONE || split(test) != null);
    }

    /** Whether {@link #widened} lets through rows that do not meet the condition. */
    public boolean needsCheck(Condition<V> condition) {
        return condition.hasTest(test -> {
            Condition<V> parts = split(test);
            return parts != null ? needsCheck(parts) : TextSpellings.of(spelling(test)) != null;
        });
    }

    /** The spellings of what a single test compares, as equal or by its order; those of its members for a set. */
    public Spelling spelling(Condition<V> test) {
        boolean compares = test instanceof Condition.Compare<V>
                || test instanceof Condition.In<V>
                || test instanceof Condition.Between<V>;
        for (Operand<V> operand : compares ? test.operands() : List.<Operand<V>>of()) {
            Spelling spelling = operand instanceof Operand.Stored<V> at
                    ? MemberPaths.spelling(values.schema(), at.path())
                    : Spelling.ONE;
            if (spelling != Spelling.ONE && spelling != Spelling.EPOCH) {
                return spelling;
            }
        }
        return Spelling.ONE;
    }

    /** Equality of whole lists, maps or documents as tests of their parts, if any of those has spellings; otherwise null. */
    public @Nullable Condition<V> split(Condition<V> test) {
        boolean negated = AttributeTest.is(test, Comparison.NE);
        AttributeTest<V> asked = negated || AttributeTest.isEquality(test) ? AttributeTest.of(test) : null;
        if (asked == null
                || asked.values().stream()
                        .noneMatch(value -> values.is(value, StoredType.L) || values.is(value, StoredType.M))) {
            return null;
        }
        Condition<V> parts = values.rewrite(test, whole -> {
            Condition<V> any = Condition.any(Objects.requireNonNull(AttributeTest.of(whole)).values().stream()
                    .map(value -> sameParts(asked.path(), value))
                    .toList());
            return any.hasTest(part -> spelling(part) != Spelling.ONE) ? any : whole;
        });
        return parts.children().isEmpty() ? null : negated ? parts.negate() : parts;
    }

    private Condition<V> sameParts(Path path, V value) {
        List<Condition<V>> parts = new ArrayList<>();
        if (values.is(value, StoredType.L)) {
            values.elements(value).forEach(element -> parts.add(sameParts(path.element(parts.size()), element)));
        } else if (values.is(value, StoredType.M)) {
            values.entries(value).forEach((name, entry) -> parts.add(sameParts(path.field(name), entry)));
        }
        return parts.isEmpty()
                ? Condition.compare(path, Comparison.EQ, value)
                : hasSize(path, values.type(value), Comparison.EQ, parts.size()).and(Condition.all(parts));
    }

    private Condition<V> hasSize(Path path, StoredType type, Comparison operator, int size) {
        return new Condition.HasType<V>(path, type).and(new TextTests<>(path, values).hasSize(operator, size));
    }

    private Condition<V> near(Condition<V> condition, boolean wide, Detail detail) {
        return condition.mapTests(
                wide,
                (test, isWide) -> concerns(test) ? values.rewrite(test, given -> test(given, isWide, detail)) : test);
    }

    private Condition<V> test(Condition<V> test, boolean wide, Detail detail) {
        Condition<V> parts = split(test);
        Spelling spelling = spelling(test);
        TextSpellings texts = TextSpellings.of(spelling);
        AttributeTest<V> asked = AttributeTest.of(test);
        if (AttributeTest.isDenial(test)) {
            return test(test.opposite(), !wide, detail).negate();
        } else if (!wide
                && AttributeTest.isEquality(test)
                && (detail == Detail.SPARING || (detail == Detail.FILTER && texts != null))) {
            return test;
        } else if (parts != null) {
            return near(parts, wide, detail);
        } else if (MemberPaths.isUnorderedRange(values.schema(), test)) {
            return Condition.constant(wide);
        } else if (asked == null) {
            return texts == null ? test : betweenAttributes(texts, test, wide);
        }
        Shape shape = MemberPaths.shape(values.schema(), asked.path());
        StoredType type = shape.type();
        if (type == null) {
            // A shared table's time to live is tested for the types that do not map it too.
            return test;
        } else if (type.isSet()) {
            // No test tells which members a set has, whatever their spelling.
            int least = asked.values().stream()
                    .mapToInt(set -> values.is(set, type) ? values.elements(set).size() : 0)
                    .min()
                    .orElse(0);
            return wide ? hasSize(asked.path(), type, Comparison.GE, least) : test;
        }
        List<Comparand> given = new ArrayList<>();
        for (V value : asked.values()) {
            if (!values.is(value, type) && !(spelling == Spelling.BIT && values.isKnown(value))) {
                return test;
            }
            Comparison operator = test instanceof Condition.Compare<V> c
                    ? c.operator()
                    : test instanceof Condition.In<V> ? Comparison.EQ : given.isEmpty() ? Comparison.GE : Comparison.LE;
            given.add(new Comparand(operator, values.text(values.respelled(asked.path(), value))));
        }
        TextTests<V> text = new TextTests<>(asked.path(), values);
        boolean all = test instanceof Condition.Between<V>;
        if (texts == null) {
            return join(given, all, each -> exactly(shape, spelling, text, each.operator, each.value));
        }
        Condition<V> near = ofText(texts, text, given, all, wide, detail);
        // Only a number can be written in a spelling that is not among the usual ones.
        return !wide && texts instanceof NumberSpellings ? test.or(near) : near;
    }

    private record Comparand(Comparison operator, String value) {}

    /** The test of a member whose stored values DynamoDB can sort into exactly those that match and those that do not. */
    private Condition<V> exactly(Shape shape, Spelling spelling, TextTests<V> text, Comparison operator, String value) {
        Path path = text.path();
        if (spelling == Spelling.BIT) {
            boolean set = value.equals("1") || value.equals("true");
            return Condition.compare(path, operator, values.of(StoredType.N, set ? "1" : "0"))
                    .or(Condition.compare(path, operator, values.ofBoolean(set)));
        } else if (spelling == Spelling.OPEN_ENUM) {
            return shape.knownTexts().contains(value)
                    ? text.is(operator, value)
                    : text.isText().and(text.among(shape.knownTexts()).negate());
        }
        StoredSpan span =
                Objects.requireNonNullElse(RoundedNumbers.span(spelling, value), new StoredSpan(value, value));
        V low = values.of(StoredType.N, span.low());
        V high = values.of(StoredType.N, span.high());
        return operator == Comparison.EQ
                ? Condition.between(path, low, high)
                : Condition.compare(path, operator, operator.holds(0) == operator.holds(-1) ? high : low);
    }

    private Condition<V> ofText(
            TextSpellings texts, TextTests<V> text, List<Comparand> given, boolean all, boolean wide, Detail detail) {
        boolean equality = given.get(0).operator == Comparison.EQ;
        if (wide && equality && detail == Detail.SPARING) {
            Condition<V> written = join(given, true, each -> texts.isWritten(text, each.value));
            if (!written.isNever()) {
                return text.among(given.stream().map(each -> each.value).toList())
                        .or(text.isText().and(written.negate()));
            }
        }
        if (wide) {
            Condition<V> usual = join(
                    given,
                    all,
                    each -> detail == Detail.FILTER
                            ? texts.roughly(text, each.operator, each.value)
                            : texts.usual(text, each.operator, each.value));
            Condition<V> unusual = join(given, all, each -> texts.unusual(text, each.operator, each.value));
            return usual.or(Condition.all(List.of(
                    text.isText(),
                    unusual,
                    texts.isUsual(text, given.get(0).value).negate())));
        } else if (equality) {
            return join(given, false, each -> texts.surelyEqual(text, each.value));
        }
        List<Comparand> opposite = given.stream()
                .map(each -> new Comparand(each.operator.opposite(), each.value))
                .toList();
        return text.isText()
                .and(ofText(texts, text, opposite, false, true, detail).negate());
    }

    private Condition<V> join(List<Comparand> given, boolean all, Function<Comparand, Condition<V>> test) {
        List<Condition<V>> tests = given.stream().map(test).distinct().toList();
        return all ? Condition.all(tests) : Condition.any(tests);
    }

    /** DynamoDB's answer counts where the attributes are spelled alike, and where it finds them the same. */
    private Condition<V> betweenAttributes(TextSpellings texts, Condition<V> test, boolean wide) {
        List<Path> paths = test.paths();
        List<Condition<V>> present = new ArrayList<>();
        List<Condition<V>> alike = new ArrayList<>();
        for (Path path : paths) {
            present.add(new Condition.Exists<>(path, true));
            alike.add(texts.isComparable(new TextTests<>(path, values)));
            if (!path.equals(paths.get(0))) {
                alike.add(new Condition.Compare<>(
                        new Operand.Size<>(paths.get(0)), Comparison.EQ, new Operand.Size<>(path)));
            }
        }
        boolean onlyAttributes = paths.size() == test.operands().size();
        Condition<V> decided = onlyAttributes ? Condition.all(alike) : Condition.never();
        if (wide) {
            return test.or(Condition.all(present).and(decided.negate()));
        }
        return AttributeTest.isEquality(test) ? test : test.and(decided);
    }
}
