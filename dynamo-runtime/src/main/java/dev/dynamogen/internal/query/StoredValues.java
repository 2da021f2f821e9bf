package dev.dynamogen.internal.query;

import dev.dynamogen.attribute.Attr;
import dev.dynamogen.codec.MappingException;
import dev.dynamogen.internal.attribute.AttrPaths;
import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.Operand;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.plan.Lowering;
import dev.dynamogen.internal.plan.MemberPaths;
import dev.dynamogen.internal.plan.PlanValues;
import dev.dynamogen.internal.plan.SortKeyPart;
import dev.dynamogen.internal.plan.ValueConditions;
import dev.dynamogen.internal.value.AttributeValues;
import dev.dynamogen.item.ItemType;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.Internals;
import dev.dynamogen.spi.Place;
import dev.dynamogen.spi.schema.ItemSchema;
import dev.dynamogen.spi.schema.Spelling;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * The planner's view of an item type's stored values.
 */
public class StoredValues extends AttributeValues implements PlanValues<AttributeValue> {
    final ItemType<?> itemType;

    public StoredValues(ItemType<?> itemType) {
        this.itemType = itemType;
    }

    /** The condition where null includes absence and absence counts as a default. It may be a constant. */
    public Condition<AttributeValue> lower(Condition<AttributeValue> condition) {
        return new Lowering<>(this).lower(condition);
    }

    /** What DynamoDB can test in place of a lowered condition. */
    public ValueConditions<AttributeValue> byValue() {
        return new ValueConditions<>(this);
    }

    /** The client's test of a lowered condition, for rows that are read by a sort key whose spelling matters if one is given. */
    public Predicate<Map<String, AttributeValue>> onRows(
            Condition<AttributeValue> condition, @Nullable SortKeySpelling spelling) {
        return new RowTests(itemType).of(condition, spelling);
    }

    @Override
    public ItemSchema schema() {
        return itemType.schema();
    }

    @Override
    public String text(AttributeValue value) {
        return type(value) == StoredType.S ? string(value) : show(value);
    }

    @Override
    public String show(AttributeValue value) {
        return ValueText.of(value);
    }

    @Override
    public AttributeValue of(StoredType type, String text) {
        return KeyMembers.scalar(type, text);
    }

    @Override
    public AttributeValue respelled(Path path, AttributeValue value) {
        try {
            return respelling(path).apply(value);
        } catch (MappingException noValueOfTheMember) {
            return value;
        }
    }

    /** Gives what is stored at the path the one form that its value has. It throws for what the member cannot read. */
    UnaryOperator<AttributeValue> respelling(Path path) {
        Spelling spelling = MemberPaths.spelling(itemType.schema(), path);
        Place<?> place = spelling == Spelling.ONE || spelling == Spelling.EPOCH ? null : find(path);
        if (place == null) {
            return UnaryOperator.identity();
        }
        StoredType own = place.shape().type();
        return stored -> {
            StoredType type = type(stored);
            if ((type != own && !(spelling == Spelling.BIT && type == StoredType.BOOL))
                    || (spelling == Spelling.INSTANT && place.shape().keepsOrder() && isWrittenInstant(stored.s()))) {
                return stored;
            }
            AttributeValue written = place.respelled(stored);
            // A decimal is written with its scale, which is no part of its value.
            return spelling == Spelling.NUMBER_TEXT
                    ? ofString(new BigDecimal(written.s()).stripTrailingZeros().toString())
                    : written;
        };
    }

    /** Whether the text has the layout that instants are written in, which spares most rows a parse. */
    static boolean isWrittenInstant(String text) {
        return text.length() == SortKeyPart.INSTANT_LENGTH
                && text.charAt(4) == '-'
                && text.charAt(10) == 'T'
                && text.charAt(17) < '6'
                && text.endsWith("Z");
    }

    @Override
    public Boolean holdsForDefault(Condition<AttributeValue> test, Path path) {
        Place<?> place = place(path);
        AttributeValue absent = place.absentValue();
        StoredType type = place.shape().type();
        if (type != null
                && type.isSet()
                && type(absent) == StoredType.NULL
                && test.operands().get(0) instanceof Operand.Size) {
            absent = AttributeValue.fromL(List.of());
        }
        return new RowTests(itemType).holds(test, path, absent);
    }

    @Override
    public AttributeValue defaultAt(Path path) {
        return place(path).absentValue();
    }

    /** The place at a path that the type has. */
    Place<?> place(Path path) {
        return Objects.requireNonNull(find(path), path::toString);
    }

    private @Nullable Place<?> find(Path path) {
        Attr<?, ?> attribute = AttrPaths.at(itemType.attributes(), path);
        return attribute == null ? null : Internals.of(attribute);
    }
}
