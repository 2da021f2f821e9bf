package dev.dynamogen.compiler.mapping;

import dev.dynamogen.compiler.diagnostic.Suggestions;
import dev.dynamogen.compiler.model.Form;
import dev.dynamogen.compiler.model.Literal;
import dev.dynamogen.compiler.model.ScalarKind;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.format.FormatException;
import dev.dynamogen.spi.format.TextFormat;
import java.time.DateTimeException;
import java.time.Duration;
import java.util.Base64;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a value that is written as text, as in {@code @Default}, into what a form stores for it. */
public final class StoredText {
    private static final int LONGEST = 16_000;

    private StoredText() {}

    /**
     * The stored value that {@code text} stands for.
     *
     * @throws IllegalArgumentException saying why it stands for none
     */
    public static Literal of(Form form, String text) {
        Form core = form.core();
        StoredType stored = core.stored();
        require(text.length() <= LONGEST, "it is longer than " + LONGEST + " characters");
        if (core instanceof Form.Enumerated constants) {
            return new Literal(StoredType.S, constant(constants, text));
        } else if (core instanceof Form.ListOf || core instanceof Form.MapOf) {
            String empty = core instanceof Form.ListOf ? "[]" : "{}";
            require(text.equals(empty), "only the empty one, \"" + empty + "\", can be written");
            return new Literal(Objects.requireNonNull(stored), "");
        } else if (ScalarKind.of(core.type()) == ScalarKind.BOOLEAN) {
            require(text.equals("true") || text.equals("false"), "expected true or false");
            return core instanceof Form.BooleanNumber
                    ? new Literal(StoredType.N, text.equals("true") ? "1" : "0")
                    : new Literal(StoredType.BOOL, text);
        } else if (stored == StoredType.B) {
            return new Literal(stored, binary(text));
        } else if (stored == StoredType.S || stored == StoredType.N) {
            return new Literal(stored, scalar(core, text));
        }
        throw new IllegalArgumentException(
                core instanceof Form.SetOf
                        ? "an absent set is always empty"
                        : core.type() + " cannot be written as text");
    }

    /** The zero or empty value of a form, or null when it has none. */
    static @Nullable Literal empty(Form form) {
        Form core = form.core();
        StoredType stored = core.stored();
        if (stored == null || core instanceof Form.Enumerated || core instanceof Form.Document) {
            return null;
        } else if (stored != StoredType.S && stored != StoredType.N) {
            return new Literal(stored, stored == StoredType.BOOL ? "false" : "");
        }
        TextFormat<?> format = TextFormats.of(core);
        Object empty = format.empty();
        return empty == null ? null : new Literal(stored, TextFormats.format(format, empty));
    }

    private static String constant(Form.Enumerated form, String text) {
        require(
                !form.byToString(),
                "what toString returns is not known at build time; name the constants with @Attribute instead");
        require(
                !text.equals(form.unknown()),
                text + " is the @UnknownValue, which is never stored; name another constant");
        return Stream.concat(
                        form.constants().stream()
                                .filter(constant -> constant.name().equals(text)),
                        form.constants().stream()
                                .filter(constant -> constant.stored().equals(text)))
                .findFirst()
                .map(Form.Enumerated.Constant::stored)
                .orElseThrow(() -> new IllegalArgumentException(form.type() + " has no such constant; "
                        + Suggestions.hint(
                                text,
                                form.constants().stream()
                                        .map(Form.Enumerated.Constant::name)
                                        .toList())));
    }

    private static String binary(String text) {
        try {
            return Base64.getEncoder().encodeToString(Base64.getDecoder().decode(text));
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("expected Base64", e);
        }
    }

    /** A time may be given in its stored form or in ISO form. */
    private static String scalar(Form core, String text) {
        TextFormat<?> format = TextFormats.of(core);
        try {
            return TextFormats.respell(format, text);
        } catch (FormatException stored) {
            ScalarKind kind = Objects.requireNonNull(ScalarKind.of(core.type()));
            try {
                return TextFormats.format(
                        format, kind == ScalarKind.DURATION ? Duration.parse(text) : iso(kind, text, stored));
            } catch (FormatException | DateTimeException e) {
                throw new IllegalArgumentException("expected " + stored.expected, e);
            }
        }
    }

    private static Object iso(ScalarKind kind, String text, FormatException otherwise) {
        if (!kind.isTime()) {
            throw otherwise;
        }
        return TextFormats.of(kind).parse(text);
    }

    static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
