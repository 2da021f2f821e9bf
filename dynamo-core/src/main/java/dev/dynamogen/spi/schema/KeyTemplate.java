package dev.dynamogen.spi.schema;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A key such as {@code o#{orderId}}: literal text around slots. It builds keys and parses them.
 *
 * @param literals the text before each slot, then the text after the last; empty only at either end
 * @param slots the variable parts
 */
public record KeyTemplate(List<String> literals, List<KeySlot> slots) {

    public KeyTemplate {
        literals = List.copyOf(literals);
        slots = List.copyOf(slots);
    }

    /**
     * Reads a template, in which {@code {name}} is text, {@code {name:5}} a number of five digits, {@code {name:yyyy-MM}}
     * a time bucket and {@code {name%8}} a shard. A name with dots is that of a nested member.
     *
     * @throws IllegalArgumentException saying what is wrong with it
     */
    public static KeyTemplate of(String text) {
        List<String> literals = new ArrayList<>();
        List<KeySlot> slots = new ArrayList<>();
        int at = 0;
        for (int open = text.indexOf('{'); open >= 0; open = text.indexOf('{', at)) {
            int close = text.indexOf('}', open);
            if (close < 0) {
                throw new IllegalArgumentException("a '{' is never closed");
            }
            if (open == at && !slots.isEmpty()) {
                throw new IllegalArgumentException("two parts need a delimiter, such as '#', between them");
            }
            literals.add(text.substring(at, open));
            slots.add(KeySlot.of(text.substring(open + 1, close)));
            at = close + 1;
        }
        literals.add(text.substring(at));
        if (text.isEmpty() || String.join("", literals).contains("}")) {
            throw new IllegalArgumentException(text.isEmpty() ? "a key cannot be empty" : "a '}' has no '{'");
        }
        return new KeyTemplate(literals, slots);
    }

    /**
     * Builds the key from each slot's stored text. Given fewer parts than slots, it builds the prefix that all keys with
     * those parts share, up to where the next part begins.
     *
     * @throws IllegalArgumentException when a part could not be parsed back
     */
    public String format(String... parts) {
        StringBuilder key = new StringBuilder(literals.get(0));
        for (int i = 0; i < parts.length; i++) {
            key.append(part(i, parts[i])).append(literals.get(i + 1));
        }
        return key.toString();
    }

    /**
     * The text that stands in the key for one slot's value.
     *
     * @throws IllegalArgumentException when it could not be parsed back
     */
    public String part(int index, String stored) {
        KeySlot slot = slots.get(index);
        String value = slot.spread(stored);
        if (slot.width() > 0) {
            if (!isDigits(value) || value.length() > slot.width()) {
                throw new IllegalArgumentException(slot.path() + " in the key " + this
                        + " must be a whole number from 0 to " + "9".repeat(slot.width()) + ", but is " + value);
            }
            return "0".repeat(slot.width() - value.length()) + value;
        }
        String after = literals.get(index + 1);
        if (!after.isEmpty() && value.indexOf(after.codePointAt(0)) >= 0) {
            throw new IllegalArgumentException(slot.path() + " in the key " + this + " cannot contain its delimiter '"
                    + Character.toString(after.codePointAt(0)) + "', but is \"" + value
                    + "\"; change the value, or the template's delimiter");
        }
        return value;
    }

    /** Each slot's stored text, numbers without their padding, or null when the key does not fit the template. */
    public String @Nullable [] parse(String key) {
        if (!key.startsWith(literals.get(0))) {
            return null;
        }
        String[] parts = new String[slots.size()];
        int at = literals.get(0).length();
        for (int i = 0; i < parts.length; i++) {
            int width = slots.get(i).width();
            String after = literals.get(i + 1);
            int end = width > 0 ? at + width : after.isEmpty() ? key.length() : key.indexOf(after.codePointAt(0), at);
            if (!key.startsWith(after, end) || (width > 0 && !isDigits(key.substring(at, end)))) {
                return null;
            }
            while (width > 0 && at < end - 1 && key.charAt(at) == '0') {
                at++;
            }
            parts[i] = key.substring(at, end);
            at = end + after.length();
        }
        return at == key.length() ? parts : null;
    }

    private static boolean isDigits(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) < '0' || text.charAt(i) > '9') {
                return false;
            }
        }
        return !text.isEmpty();
    }

    /** Whether a part that {@link #parse} gave is the one for a member's stored text. */
    public boolean agrees(int index, String parsed, String stored) {
        return parsed.equals(slots.get(index).spread(stored));
    }

    /** The text before a slot, in a key with the parts that {@link #parse} gave. */
    public String before(int index, String[] parsed) {
        StringBuilder key = new StringBuilder(literals.get(0));
        for (int i = 0; i < index; i++) {
            key.append(slots.get(i).spreads() ? parsed[i] : part(i, parsed[i])).append(literals.get(i + 1));
        }
        return key.toString();
    }

    /** The text from which {@link #of} reads it, which also says how the times of its buckets are stored. */
    public String source() {
        return text(KeySlot::source);
    }

    /** The template as it is written. */
    @Override
    public String toString() {
        return text(KeySlot::toString);
    }

    private String text(Function<KeySlot, String> slot) {
        StringBuilder text = new StringBuilder(literals.get(0));
        for (int i = 0; i < slots.size(); i++) {
            text.append(slot.apply(slots.get(i))).append(literals.get(i + 1));
        }
        return text.toString();
    }
}
