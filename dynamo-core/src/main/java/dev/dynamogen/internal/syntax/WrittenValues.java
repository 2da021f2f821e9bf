package dev.dynamogen.internal.syntax;

import dev.dynamogen.internal.expression.Decimals;
import dev.dynamogen.internal.expression.ValueModel;
import dev.dynamogen.schema.StoredType;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;

/** Values as far as a statement's text shows them. */
public class WrittenValues implements ValueModel<Written> {
    /** The one instance. */
    public static final WrittenValues MODEL = new WrittenValues();

    protected WrittenValues() {}

    @Override
    public boolean isKnown(Written value) {
        if (value instanceof Written.SetOf set) {
            return set.members().stream().anyMatch(this::isKnown);
        }
        return value instanceof Written.Scalar || value instanceof Written.ListOf || value instanceof Written.MapOf;
    }

    @Override
    public StoredType type(Written value) {
        if (value instanceof Written.SetOf set) {
            return type(set.members().stream().filter(this::isKnown).findFirst().orElseThrow())
                    .set();
        }
        return value instanceof Written.ListOf
                ? StoredType.L
                : value instanceof Written.MapOf ? StoredType.M : ((Written.Scalar) value).type();
    }

    /** Values that are not at hand are equal when they are one parameter, or are built alike from the same. */
    @Override
    public boolean equal(Written left, Written right) {
        if (left instanceof Written.Parameter one && right instanceof Written.Parameter other) {
            return one.equals(other) || (one.name() != null && one.name().equals(other.name()));
        }
        return (isKnown(left) && isKnown(right) && !type(left).isSet())
                ? ValueModel.super.equal(left, right)
                : left.equals(right);
    }

    @Override
    public String string(Written value) {
        return ((Written.Scalar) value).text();
    }

    @Override
    public BigDecimal number(Written value) {
        return new BigDecimal(string(value));
    }

    @Override
    public byte[] binary(Written value) {
        throw new IllegalArgumentException("PartiQL has no binary literals; pass the value as a parameter");
    }

    @Override
    public boolean bool(Written value) {
        return Boolean.parseBoolean(string(value));
    }

    @Override
    public List<Written> elements(Written value) {
        return value instanceof Written.SetOf set ? set.members() : ((Written.ListOf) value).elements();
    }

    @Override
    public Map<String, Written> entries(Written value) {
        return ((Written.MapOf) value).entries();
    }

    @Override
    public Written ofString(String text) {
        return new Written.Scalar(StoredType.S, text);
    }

    @Override
    public Written ofNumber(BigDecimal number) {
        return new Written.Scalar(StoredType.N, Decimals.format(number));
    }

    @Override
    public Written ofBoolean(boolean value) {
        return new Written.Scalar(StoredType.BOOL, Boolean.toString(value));
    }

    @Override
    public Written ofNull() {
        return new Written.Scalar(StoredType.NULL, "");
    }

    @Override
    public Written ofList(List<Written> elements) {
        return new Written.ListOf(elements);
    }

    @Override
    public Written ofMap(Map<String, Written> entries) {
        return new Written.MapOf(entries);
    }

    @Override
    public Written ofSet(List<Written> members) {
        return new Written.SetOf(members);
    }
}
