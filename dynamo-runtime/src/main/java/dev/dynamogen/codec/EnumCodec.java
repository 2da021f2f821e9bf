package dev.dynamogen.codec;

import dev.dynamogen.schema.StoredType;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** An enum, stored as {@code S}. */
@SuppressWarnings("EnumOrdinal") // Ordinals index an array built from the same constants, and are never stored.
final class EnumCodec<E extends Enum<E>> extends TextCodec<E> {
    private final String[] texts;
    private final Map<String, E> constants = new HashMap<>();

    private EnumCodec(E[] all, String[] texts) {
        super(StoredType.S);
        this.texts = texts;
        for (E constant : all) {
            E rival = constants.put(texts[constant.ordinal()], constant);
            if (rival != null) {
                throw new IllegalArgumentException("The constants " + rival.name() + " and " + constant.name()
                        + " are both stored as " + MappingException.quote(texts[rival.ordinal()]));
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
        return new EnumCodec<>(all, texts);
    }

    static <E extends Enum<E>> TextCodec<E> byToString(E[] all) {
        return new EnumCodec<>(all, Arrays.stream(all).map(E::toString).toArray(String[]::new));
    }

    @Override
    public String format(E value) {
        return texts[value.ordinal()];
    }

    @Override
    public E parse(String text) {
        E constant = constants.get(text);
        if (constant == null) {
            throw MappingException.unreadable(
                    "one of " + MappingException.shorten(String.join(", ", texts)), text, null);
        }
        return constant;
    }

    @Override
    boolean isExact() {
        return true;
    }
}
