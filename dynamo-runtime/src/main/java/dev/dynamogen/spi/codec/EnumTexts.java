package dev.dynamogen.spi.codec;

import dev.dynamogen.internal.value.UnstorableValues;
import dev.dynamogen.spi.format.FormatException;
import dev.dynamogen.spi.format.TextFormat;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The stored texts of an enum's constants.
 *
 * @param <E> the enum
 */
@SuppressWarnings("EnumOrdinal") // Ordinals index an array built from the same constants, and are never stored.
public final class EnumTexts<E extends Enum<E>> implements TextFormat<E> {
    final @Nullable E unknown;
    private final String[] texts;
    private final Map<String, E> constants = new HashMap<>();

    private EnumTexts(Collection<E> all, String[] texts, @Nullable E unknown) {
        this.unknown = unknown;
        this.texts = texts;
        for (E constant : all) {
            E rival = constants.put(texts[constant.ordinal()], constant);
            if (rival != null) {
                throw new IllegalArgumentException("The constants " + rival.name() + " and " + constant.name()
                        + " are both stored as " + FormatException.quote(texts[rival.ordinal()]));
            }
        }
    }

    /** Each constant's name, unless it is in the pairs of a name and the text to store for it. */
    public static <E extends Enum<E>> EnumTexts<E> byName(E[] all, String... renames) {
        Map<String, String> renamed = new HashMap<>();
        for (int i = 0; i < renames.length; i += 2) {
            renamed.put(renames[i], renames[i + 1]);
        }
        String[] texts = new String[all.length];
        for (E constant : all) {
            texts[constant.ordinal()] = renamed.getOrDefault(constant.name(), constant.name());
        }
        return new EnumTexts<>(List.of(all), texts, null);
    }

    /** What each constant's {@code toString} returns. */
    public static <E extends Enum<E>> EnumTexts<E> byToString(E[] all) {
        return new EnumTexts<>(List.of(all), Arrays.stream(all).map(E::toString).toArray(String[]::new), null);
    }

    /** The same texts, where any other reads as the given constant, which cannot be stored. */
    public EnumTexts<E> orUnknown(E constant) {
        return new EnumTexts<>(constants.values(), texts, constant);
    }

    @Override
    public String format(E value) {
        if (value != unknown) {
            return texts[value.ordinal()];
        } else if (UnstorableValues.areMarked()) {
            return UnstorableValues.MARK;
        }
        throw new FormatException(
                "a constant that is stored",
                value.name(),
                "it is the @UnknownValue, which stands for any other text and would overwrite that; use another constant, or update only other attributes",
                null);
    }

    /** The unknown constant has a text that no other has. */
    @Override
    public String formatBound(E value) {
        return texts[value.ordinal()];
    }

    @Override
    public E parse(String text) {
        E constant = constants.getOrDefault(text, unknown);
        if (constant == null) {
            throw new FormatException(
                    "one of " + FormatException.shorten(String.join(", ", texts)),
                    FormatException.quote(text),
                    "to read other text too, mark a constant @UnknownValue",
                    null);
        }
        return constant;
    }

    @Override
    public boolean isExact() {
        return true;
    }
}
