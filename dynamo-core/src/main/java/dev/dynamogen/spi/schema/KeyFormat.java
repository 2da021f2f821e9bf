package dev.dynamogen.spi.schema;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The texts that one type can have in one key attribute.
 *
 * @param attribute the attribute's stored name
 * @param template how the key is built; null when it can be any value, or is no string
 * @param alphabets for each slot, the characters that its text can hold; empty for any
 */
public record KeyFormat(String attribute, @Nullable KeyTemplate template, List<String> alphabets) {

    /** A key that can be any value. */
    public static KeyFormat any(String attribute) {
        return new KeyFormat(attribute, null, List.of());
    }

    /** A key in a template, with the alphabet of each slot. */
    public static KeyFormat of(String attribute, String template, String... alphabets) {
        return new KeyFormat(attribute, KeyTemplate.of(template), List.of(alphabets));
    }

    boolean fits(@Nullable String key) {
        if (template == null) {
            return true;
        }
        String[] parts = key == null ? null : template.parse(key);
        for (int slot = 0; parts != null && slot < parts.length; slot++) {
            String alphabet = alphabets.get(slot);
            if (!alphabet.isEmpty() && !parts[slot].chars().allMatch(c -> alphabet.indexOf(c) >= 0)) {
                return false;
            }
        }
        return parts != null;
    }
}
