package dev.dynamogen.plan;

import dev.dynamogen.expression.Aliases;
import dev.dynamogen.expression.Condition;
import dev.dynamogen.schema.StoredType;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Conditions as text for people, with names and values in place. */
public final class ConditionText {
    private static final Pattern ALIAS = Pattern.compile("#n[0-9]+|:v[0-9]+");

    private ConditionText() {}

    /** The condition, with each value shown by the function. */
    public static <V> String of(Condition<V> condition, Function<V, String> show) {
        if (condition.isAlways() || condition.isNever()) {
            return Boolean.toString(condition.isAlways());
        }
        Aliases<String> aliases = new Aliases<>(StoredType::name);
        String text = aliases.condition(condition.map(show));
        return ALIAS.matcher(text)
                .replaceAll(alias -> Matcher.quoteReplacement(Objects.requireNonNull(
                        (alias.group().startsWith("#") ? aliases.names() : aliases.values()).get(alias.group()))));
    }

    /** A string as a literal. */
    public static String quoted(String text) {
        return "'" + text.replace("'", "''") + "'";
    }
}
