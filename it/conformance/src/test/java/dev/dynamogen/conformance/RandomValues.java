package dev.dynamogen.conformance;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Values, keys and items for a {@link TestTable}, from pools so small that random conditions often hold. */
final class RandomValues {
    /** The type that each attribute usually has. */
    static final Map<String, String> ATTRIBUTES = new TreeMap<>(Map.ofEntries(
            Map.entry("s", "S"),
            Map.entry("n", "N"),
            Map.entry("n2", "N"),
            Map.entry("b", "B"),
            Map.entry("ok", "BOOL"),
            Map.entry("ss", "SS"),
            Map.entry("ns", "NS"),
            Map.entry("bs", "BS"),
            Map.entry("li", "L"),
            Map.entry("m", "M"),
            Map.entry("l", "S"),
            Map.entry("g", "S"),
            Map.entry("h", "B")));

    static final List<String> TYPES = List.of("S", "N", "B", "BOOL", "NULL", "SS", "NS", "BS", "L", "M");

    // Nothing from U+E000 to U+FFFF: DYNALITE_STRING_ORDER.
    private static final List<String> STRINGS = List.of("a", "ab", "abc", "b", "B", "é", "\ud83d\ude00", "a b", "10");
    private static final List<String> NUMBERS =
            List.of("0", "1", "2", "10", "-1", "-10", "1.5", "-0.25", "0.001", "12345678901234567890.123456789");
    private static final List<String> BINARIES = List.of("AA==", "AAA=", "AAE=", "AQ==", "YWI=", "fw==");

    final Random random;

    /** Whether to stay clear of MOTO_VALUE_RULES and MOTO_EXPRESSIONS: no mistakes, odd spellings or fractions. */
    final boolean tame;

    RandomValues(long seed, boolean tame) {
        this.random = new Random(seed);
        this.tame = tame;
    }

    boolean oneIn(int times) {
        return random.nextInt(times) == 0;
    }

    boolean mistake(int times) {
        return !tame && oneIn(times);
    }

    <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    String pick(String... choices) {
        return pick(List.of(choices));
    }

    ObjectNode key() {
        ObjectNode key = Json.object(
                "pk", partition(), "sk", Json.object("N", pick("-10", "-1.5", "0", "2", "10", tame ? "2" : "2.0")));
        if (mistake(40)) {
            key.set(pick("pk", "sk", "extra"), value(pick(TYPES)));
        } else if (mistake(80)) {
            key.remove(pick("pk", "sk"));
        }
        return key;
    }

    ObjectNode partition() {
        return Json.object("S", pick("p", "q", "ü"));
    }

    ObjectNode item() {
        ObjectNode item = key();
        ATTRIBUTES.forEach((name, type) -> {
            if (!oneIn(4)) {
                item.set(name, value(mistake(name.matches("[lgh]") ? 100 : 10) ? pick(TYPES) : type));
            }
        });
        return item;
    }

    JsonNode value(String type) {
        if (mistake(400)) {
            return Json.parse(pick(
                    "{}",
                    "{SS: []}",
                    "{NULL: false}",
                    "{N: 'x'}",
                    "{N: '1E126'}",
                    "{N: '1E-131'}",
                    "{NS: ['1', '1.0']}",
                    "{S: 'a', N: '1'}",
                    "{SS: ['a', 'a']}",
                    "{N: '" + "1".repeat(39) + "'}"));
        }
        return Json.object(
                type,
                switch (type) {
                    case "S" -> pick(STRINGS);
                    case "N" ->
                        mistake(10)
                                ? pick("1.0", "1E1", "-0", "010", "1e-3", "1.50")
                                : pick(tame ? NUMBERS.subList(0, 6) : NUMBERS);
                    case "B" -> pick(BINARIES);
                    case "BOOL" -> random.nextBoolean();
                    case "NULL" -> true;
                    case "SS" -> some(STRINGS);
                    case "NS" -> some(NUMBERS.subList(0, 8));
                    case "BS" -> some(BINARIES);
                    case "L" ->
                        Stream.generate(() -> value(oneIn(6) ? "M" : pick("S", "N")))
                                .limit(random.nextInt(4))
                                .toList();
                    default ->
                        oneIn(5) ? Json.object() : Json.object("x", value("N"), "y", value(oneIn(4) ? "L" : "S"));
                });
    }

    private List<String> some(List<String> pool) {
        return Stream.generate(() -> pick(pool))
                .limit(1 + random.nextInt(4))
                .distinct()
                .toList();
    }
}
