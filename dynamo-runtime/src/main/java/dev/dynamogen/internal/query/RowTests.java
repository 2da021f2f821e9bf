package dev.dynamogen.internal.query;

import dev.dynamogen.codec.MappingException;
import dev.dynamogen.internal.expression.Comparison;
import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.ConditionEvaluator;
import dev.dynamogen.internal.expression.Operand;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.plan.AttributeTest;
import dev.dynamogen.internal.plan.MemberPaths;
import dev.dynamogen.internal.plan.TypeCondition;
import dev.dynamogen.internal.plan.ValueConditions;
import dev.dynamogen.internal.schema.Limits;
import dev.dynamogen.internal.value.AttributeValues;
import dev.dynamogen.item.ItemType;
import dev.dynamogen.spi.Place;
import dev.dynamogen.spi.codec.CodecSupport;
import dev.dynamogen.spi.schema.ItemSchema;
import dev.dynamogen.spi.schema.KeyLayout;
import dev.dynamogen.spi.schema.Spelling;
import dev.dynamogen.spi.schema.TypeMarker;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Tests stored rows in the client. It does what DynamoDB does, but compares values rather than their spelling or stored
 * order, and also sees the members that stand only in keys and the type of a row that has no type attribute.
 */
record RowTests(ItemType<?> type) {
    private static final ConditionEvaluator<AttributeValue> DYNAMO = new ConditionEvaluator<>(AttributeValues.MODEL);

    /**
     * The test of stored rows for a lowered condition, which the rows of other types fail. It throws
     * {@link MappingException} for a row that it cannot read.
     */
    Predicate<Map<String, AttributeValue>> of(Condition<AttributeValue> condition) {
        return of(condition, null);
    }

    /** The same for rows that are read by a sort key whose spelling matters, if one is given. */
    Predicate<Map<String, AttributeValue>> of(Condition<AttributeValue> condition, @Nullable SortKeySpelling spelling) {
        Predicate<Map<String, AttributeValue>> own = ofOwn(condition);
        Predicate<Map<String, AttributeValue>> test = spelling == null ? own : row -> spelling.test(row, own);
        ItemSchema schema = type.schema();
        if (!schema.sharesTable()) {
            return test;
        }
        TypeMarker marker = schema.marker();
        return row -> {
            Function<String, @Nullable String> text = name -> AttributeValues.textAt(row, name);
            if (TypeCondition.isOfAnotherType(schema, text) || !test.test(row)) {
                return false;
            } else if ((marker == null || !row.containsKey(marker.attribute()))
                    && schema.fit(text) == KeyLayout.Fit.UNCLEAR) {
                throw CodecSupport.unclearType(Objects.requireNonNull(schema.layout()), text);
            }
            return true;
        };
    }

    /** The same for rows that are known to be of the type. */
    Predicate<Map<String, AttributeValue>> ofOwn(Condition<AttributeValue> condition) {
        Predicate<Map<String, AttributeValue>> test = compile(condition);
        if (condition.paths().stream().noneMatch(path -> MemberPaths.isInKey(type.schema(), path.root()))) {
            return test;
        }
        return row -> test.test(KeyMembers.addedTo(row, type.schema()));
    }

    /** Whether a single test holds when its subject is the value. */
    boolean holds(Condition<AttributeValue> test, Path subject, AttributeValue value) {
        AttributeValue root = value;
        for (int i = subject.steps().size() - 1; i >= 0; i--) {
            Path.Step step = subject.steps().get(i);
            root = step instanceof Path.Field field
                    ? AttributeValue.fromM(Map.of(field.name(), root))
                    : AttributeValue.fromL(Collections.nCopies(
                            Math.min(((Path.Element) step).index(), Limits.ITEM_BYTES) + 1, root));
        }
        return compile(test).test(Map.of(subject.root(), root));
    }

    private Predicate<Map<String, AttributeValue>> compile(Condition<AttributeValue> condition) {
        IdentityHashMap<Condition<AttributeValue>, Predicate<Map<String, AttributeValue>>> tests =
                new IdentityHashMap<>();
        condition.forEachTest(test -> tests.put(test, single(test)));
        return row ->
                condition.holds(test -> Objects.requireNonNull(tests.get(test)).test(row));
    }

    private Predicate<Map<String, AttributeValue>> single(Condition<AttributeValue> condition) {
        StoredValues values = new StoredValues(type);
        ValueConditions<AttributeValue> byValue = values.byValue();
        Condition<AttributeValue> split = byValue.split(condition);
        AttributeTest<AttributeValue> asked = AttributeTest.of(condition);
        if (split != null) {
            return compile(split);
        } else if (asked != null && condition instanceof Condition.In) {
            return among(asked, values);
        } else if (MemberPaths.isUnorderedRange(type.schema(), condition)) {
            return rangeOfValues(condition);
        } else if (byValue.spelling(condition) != Spelling.ONE) {
            return respelled(condition, values);
        }
        return row -> DYNAMO.test(condition, row);
    }

    /** The comparison of each operand in the one form that its value has. */
    private Predicate<Map<String, AttributeValue>> respelled(Condition<AttributeValue> test, StoredValues values) {
        List<Path> paths = test.paths();
        Condition<AttributeValue> written = test.map(value -> values.respelled(paths.get(0), value));
        Map<Path, UnaryOperator<AttributeValue>> respellings = new HashMap<>();
        paths.forEach(path -> respellings.put(path, values.respelling(path)));
        return row -> DYNAMO.test(written, path -> {
            AttributeValue stored = AttributeValues.MODEL.find(row, path);
            return stored == null
                    ? null
                    : Objects.requireNonNull(respellings.get(path)).apply(stored);
        });
    }

    /** A choice that is left to the client can be of any length, so it is looked up rather than searched. */
    private Predicate<Map<String, AttributeValue>> among(AttributeTest<AttributeValue> choice, StoredValues values) {
        UnaryOperator<AttributeValue> respelling = values.respelling(choice.path());
        Set<String> choices = choice.values().stream()
                .map(value -> ValueText.of(values.respelled(choice.path(), value)))
                .collect(Collectors.toSet());
        return row -> {
            AttributeValue stored = AttributeValues.MODEL.find(row, choice.path());
            return stored != null && choices.contains(ValueText.of(respelling.apply(stored)));
        };
    }

    private Predicate<Map<String, AttributeValue>> rangeOfValues(Condition<AttributeValue> range) {
        List<Operand<AttributeValue>> operands = range.operands();
        Place<?> place = new StoredValues(type).place(((Operand.Stored<AttributeValue>) operands.get(0)).path());
        List<Comparison> operators = range instanceof Condition.Compare<AttributeValue> c
                ? List.of(c.operator())
                : List.of(Comparison.GE, Comparison.LE);
        return row -> {
            AttributeValue subject = value(operands.get(0), row);
            for (int i = 0; i < operators.size(); i++) {
                AttributeValue end = value(operands.get(i + 1), row);
                if (subject == null || end == null || !operators.get(i).holds(place.compareByValue(subject, end))) {
                    return false;
                }
            }
            return true;
        };
    }

    private static @Nullable AttributeValue value(Operand<AttributeValue> operand, Map<String, AttributeValue> row) {
        AttributeValue stored = operand instanceof Operand.Value<AttributeValue> given
                ? given.value()
                : operand instanceof Operand.Stored<AttributeValue> at
                        ? AttributeValues.MODEL.find(row, at.path())
                        : null;
        return stored == null || stored.type() == AttributeValue.Type.NUL ? null : stored;
    }
}
