package dev.dynamogen.spi.codec;

import dev.dynamogen.codec.MappingException;
import dev.dynamogen.internal.value.UnstorableValues;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.format.FormatException;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An enum, stored as {@code S}. */
@SuppressWarnings("EnumOrdinal") // Ordinals index an array built from the same constants, and are never stored.
final class EnumCodec<E extends Enum<E>> extends TextCodec<E> {
    private final String[] texts;
    private final Map<String, E> constants = new HashMap<>();

    private final @Nullable E unknown;

    private EnumCodec(Collection<E> all, String[] texts, @Nullable E unknown) {
        super(StoredType.S);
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

    static <E extends Enum<E>> TextCodec<E> byName(E[] all, String[] renames) {
        Map<String, String> renamed = new HashMap<>();
        for (int i = 0; i < renames.length; i += 2) {
            renamed.put(renames[i], renames[i + 1]);
        }
        String[] texts = new String[all.length];
        for (E constant : all) {
            texts[constant.ordinal()] = renamed.getOrDefault(constant.name(), constant.name());
        }
        return new EnumCodec<>(List.of(all), texts, null);
    }

    static <E extends Enum<E>> TextCodec<E> byToString(E[] all) {
        return new EnumCodec<>(List.of(all), Arrays.stream(all).map(E::toString).toArray(String[]::new), null);
    }

    TextCodec<E> orUnknown(E constant) {
        return new EnumCodec<>(constants.values(), texts, constant);
    }

    @Override
    public String format(E value) {
        if (value == unknown) {
            if (UnstorableValues.areMarked()) {
                return UnstorableValues.MARK;
            }
            throw new MappingException(
                    "a constant that is stored",
                    value.name(),
                    "it is the @UnknownValue, which stands for any other text and would overwrite that; use another constant, or update only other attributes",
                    null);
        }
        return texts[value.ordinal()];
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
            throw new MappingException(
                    "one of " + FormatException.shorten(String.join(", ", texts)),
                    FormatException.quote(text),
                    "to read other text too, mark a constant @UnknownValue",
                    null);
        }
        return constant;
    }

    @Override
    boolean isUnknown(E value) {
        return value == unknown;
    }

    @Override
    boolean isExact() {
        return true;
    }
}
