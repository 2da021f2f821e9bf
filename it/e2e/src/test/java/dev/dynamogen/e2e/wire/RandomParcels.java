package dev.dynamogen.e2e.wire;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Parcels, some of which cannot be stored, and damage to stored ones. */
final class RandomParcels {
    private final Random random;

    RandomParcels(long seed) {
        random = new Random(seed);
    }

    Parcel parcel() {
        return new Parcel(
                rarely("", "depot \"é\""),
                random.nextInt(4),
                rarely(pick("half \uD83D", "x".repeat(410_000)), pick(null, "", text())),
                rarely(Double.NaN, pick(0.0, -1.5, 1e100, random.nextDouble())),
                rarely(new BigDecimal("1E+200"), pick(null, new BigDecimal("19.90"), new BigDecimal("-1E-30"))),
                random.nextBoolean(),
                pick(null, Instant.ofEpochSecond(random.nextInt(), random.nextInt(1_000_000_000))),
                pick(null, bytes()),
                new LinkedHashSet<>(some(this::text)),
                new LinkedHashSet<>(some(random::nextLong)),
                new LinkedHashSet<>(some(this::bytes)),
                rarely(List.of(boxes(20)), pick(null, some(() -> boxes(random.nextInt(3))))),
                pick(null, Map.of(rarely("", "k" + text()), Arrays.asList(random.nextInt(), null))),
                pick(Optional.empty(), Optional.of(text())),
                pick(Map.of(), Map.of("extra" + text(), value())));
    }

    /** The item with one value, at any depth, replaced or removed. */
    Map<String, AttributeValue> damaged(Map<String, AttributeValue> item) {
        Map<String, AttributeValue> copy = new LinkedHashMap<>(item);
        List<String> names = item.keySet().stream()
                .filter(name -> !ParcelTable.DEFINITION.isKey(name))
                .toList();
        String name = item.containsKey("contents") && random.nextBoolean()
                ? "contents"
                : names.get(random.nextInt(names.size()));
        copy.compute(name, (key, value) -> random.nextInt(8) == 0 ? null : damaged(value));
        return copy;
    }

    private AttributeValue damaged(AttributeValue value) {
        if (!value.l().isEmpty()) {
            List<AttributeValue> elements = new ArrayList<>(value.l());
            int index = random.nextInt(elements.size());
            elements.set(index, damaged(elements.get(index)));
            return AttributeValue.fromL(elements);
        }
        return value.m().isEmpty() ? value() : AttributeValue.fromM(damaged(value.m()));
    }

    private AttributeValue value() {
        return pick(
                AttributeValue.fromS(text()),
                AttributeValue.fromN(pick("1.5", "7", "1E+40")),
                AttributeValue.fromB(bytes()),
                AttributeValue.fromBool(true),
                AttributeValue.fromNul(true),
                AttributeValue.fromNs(List.of("1", "2.5")),
                AttributeValue.fromL(List.of(AttributeValue.fromS("a"))),
                AttributeValue.fromM(Map.of("a", AttributeValue.fromN("1"))));
    }

    private Parcel.Content boxes(int depth) {
        return depth == 0 ? new Parcel.Book(text(), random.nextInt()) : new Parcel.Box(List.of(boxes(depth - 1)));
    }

    private String text() {
        return String.join(
                "",
                some(() -> pick(
                        "plain words, and quite a few of them ", "\"", "\\", "\n", "\0", "é", "漢", "\uD83D\uDE00")));
    }

    private SdkBytes bytes() {
        return SdkBytes.fromUtf8String("b" + text());
    }

    private <V> List<V> some(Supplier<V> value) {
        return Stream.generate(value).limit(random.nextInt(4)).toList();
    }

    private <V> V rarely(V bad, V good) {
        return random.nextInt(40) == 0 ? bad : good;
    }

    @SafeVarargs
    private <V> V pick(V... values) {
        return values[random.nextInt(values.length)];
    }
}
