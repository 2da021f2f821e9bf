package dev.dynamogen.internal.value;

import dev.dynamogen.internal.expression.Decimals;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.expression.ValueModel;
import dev.dynamogen.schema.StoredType;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The SDK's values, with DynamoDB's equality and order. */
public class AttributeValues implements ValueModel<AttributeValue> {
    /** The instance for values that are at hand. */
    public static final AttributeValues MODEL = new AttributeValues();

    private static final @Nullable StoredType[] TYPES = new StoredType[AttributeValue.Type.values().length];

    static {
        for (StoredType type : StoredType.values()) {
            @SuppressWarnings("EnumOrdinal")
            int position = AttributeValue.Type.valueOf(type == StoredType.NULL ? "NUL" : type.name())
                    .ordinal();
            TYPES[position] = type;
        }
    }

    protected AttributeValues() {}

    @Override
    public StoredType type(AttributeValue value) {
        StoredType type = typeOrNull(value);
        if (type == null) {
            throw new IllegalArgumentException("An AttributeValue must have exactly one type, but this has "
                    + (value.type() == null ? "several" : "none"));
        }
        return type;
    }

    /** The value's type, or null when it has none or several. */
    @SuppressWarnings("EnumOrdinal") // A switch here costs a tenth of decoding.
    public static @Nullable StoredType typeOrNull(AttributeValue value) {
        AttributeValue.Type type = value.type();
        return type == null ? null : TYPES[type.ordinal()];
    }

    /** The text of a row's attribute, or null when it is absent or no string. */
    public static @Nullable String textAt(Map<String, AttributeValue> row, String attribute) {
        AttributeValue value = row.get(attribute);
        return value == null ? null : value.s();
    }

    @Override
    public String string(AttributeValue value) {
        return value.s();
    }

    @Override
    public BigDecimal number(AttributeValue value) {
        return new BigDecimal(value.n());
    }

    /** Equal numbers are nearly always the same text, which need not be parsed. */
    @Override
    public boolean equal(AttributeValue left, AttributeValue right) {
        return (left.n() != null && left.n().equals(right.n())) || ValueModel.super.equal(left, right);
    }

    @Override
    public byte[] binary(AttributeValue value) {
        return value.b().asByteArrayUnsafe();
    }

    @Override
    public boolean bool(AttributeValue value) {
        return value.bool();
    }

    @Override
    public List<AttributeValue> elements(AttributeValue value) {
        return switch (type(value)) {
            case SS -> value.ss().stream().map(SdkValues::string).toList();
            case NS -> value.ns().stream().map(SdkValues::number).toList();
            case BS -> value.bs().stream().map(AttributeValue::fromB).toList();
            default -> value.l();
        };
    }

    @Override
    public Map<String, AttributeValue> entries(AttributeValue value) {
        return value.m();
    }

    @Override
    public AttributeValue ofString(String text) {
        return SdkValues.string(text);
    }

    @Override
    public AttributeValue ofNumber(BigDecimal number) {
        return SdkValues.number(Decimals.format(number));
    }

    @Override
    public AttributeValue ofBoolean(boolean value) {
        return AttributeValue.fromBool(value);
    }

    @Override
    public AttributeValue ofNull() {
        return SdkValues.NULL;
    }

    @Override
    public AttributeValue ofList(List<AttributeValue> elements) {
        return SdkValues.list(elements);
    }

    @Override
    public AttributeValue ofMap(Map<String, AttributeValue> entries) {
        return SdkValues.map(entries);
    }

    @Override
    public AttributeValue ofSet(List<AttributeValue> members) {
        return switch (type(members.get(0)).set()) {
            case SS ->
                AttributeValue.fromSs(members.stream().map(AttributeValue::s).toList());
            case NS ->
                AttributeValue.fromNs(members.stream().map(AttributeValue::n).toList());
            default ->
                AttributeValue.fromBs(members.stream().map(AttributeValue::b).toList());
        };
    }

    /** The value, or a new one for null, with another at some steps inside it. A list grows with {@code NULL} elements. */
    public AttributeValue put(@Nullable AttributeValue parent, List<Path.Step> steps, AttributeValue value) {
        if (steps.isEmpty()) {
            return value;
        }
        AttributeValue child =
                put(parent == null ? null : child(parent, steps.get(0)), steps.subList(1, steps.size()), value);
        if (steps.get(0) instanceof Path.Field field) {
            Map<String, AttributeValue> entries = new LinkedHashMap<>(parent == null ? Map.of() : parent.m());
            entries.put(field.name(), child);
            return ofMap(entries);
        }
        int index = ((Path.Element) steps.get(0)).index();
        List<AttributeValue> elements = new ArrayList<>(parent == null ? List.of() : parent.l());
        elements.addAll(Collections.nCopies(Math.max(0, index + 1 - elements.size()), ofNull()));
        elements.set(index, child);
        return ofList(elements);
    }
}
