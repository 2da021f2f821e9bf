package dev.dynamogen.plan;

import dev.dynamogen.expression.Condition;
import dev.dynamogen.expression.Decimals;
import dev.dynamogen.expression.Path;
import dev.dynamogen.expression.ValueModel;
import dev.dynamogen.schema.StoredType;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * A value at build time: a literal, or a parameter that stands for one.
 *
 * @param type a literal's type; null for a parameter
 * @param text a literal's stored text, or text with parameters in braces
 */
public record Term(@Nullable StoredType type, String text) {
    static final PlanValues<Term> VALUES = new Values();

    /** A value that arrives at run time. */
    public static Term parameter(String name) {
        return new Term(null, "{" + name + "}");
    }

    /** A value that is written in the statement. */
    public static Term literal(StoredType type, String text) {
        return new Term(type, text);
    }

    @Override
    public String toString() {
        return type == StoredType.S || (type == null && !text.matches("\\{[^{}]*}"))
                ? ConditionText.quoted(text)
                : text;
    }

    private static final class Values implements PlanValues<Term> {
        @Override
        public @Nullable StoredType type(Term value) {
            return value.type;
        }

        @Override
        public boolean isKnown(Term value) {
            return value.type == StoredType.S || value.type == StoredType.N || value.type == StoredType.BOOL;
        }

        @Override
        public String text(Term value) {
            return value.type == StoredType.N ? Decimals.format(new BigDecimal(value.text)) : value.text;
        }

        @Override
        public String show(Term value) {
            return value.toString();
        }

        @Override
        public Term string(String text) {
            return new Term(null, text);
        }

        @Override
        public int compare(Term left, Term right) {
            return left.type == StoredType.N
                    ? new BigDecimal(left.text).compareTo(new BigDecimal(right.text))
                    : ValueModel.compareText(left.text, right.text);
        }

        @Override
        public boolean fitsKey(Term value, int bytes) {
            return value.type != StoredType.S
                    || (!value.text.isEmpty() && value.text.getBytes(StandardCharsets.UTF_8).length <= bytes);
        }

        @Override
        public @Nullable Boolean holdsForDefault(Condition<Term> test, Path path) {
            return null;
        }
    }
}
