package dev.dynamogen.e2e.query;

import dev.dynamogen.attribute.OrderedAttr;
import dev.dynamogen.attribute.StringAttr;
import dev.dynamogen.attribute.Where;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A member of a random model: its constant, its value in plain Java, and the values to ask about.
 *
 * @param <T> the item type
 * @param <V> the member's type
 */
record Field<T, V extends Comparable<? super V>>(
        OrderedAttr<T, V> attribute, Function<T, @Nullable V> getter, List<V> values) {
    /** One condition, for DynamoDB and in plain Java. */
    record Twin<T>(Where<T> where, Predicate<T> java) {
        Twin<T> and(Twin<T> other) {
            return new Twin<>(where.and(other.where), java.and(other.java));
        }

        Twin<T> or(Twin<T> other) {
            return new Twin<>(where.or(other.where), java.or(other.java));
        }

        Twin<T> not() {
            return new Twin<>(where.not(), java.negate());
        }
    }

    static <E> E pick(Random random, List<E> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    static <E> @Nullable E maybe(Random random, List<E> choices) {
        return random.nextInt(4) == 0 ? null : pick(random, choices);
    }

    Twin<T> equality(Random random) {
        V a = pick(random, values);
        if (random.nextInt(3) > 0) {
            return present(attribute.eq(a), v -> v.compareTo(a) == 0);
        }
        List<V> some = List.of(a, pick(random, values), pick(random, values));
        return present(attribute.in(some), v -> some.stream().anyMatch(choice -> choice.compareTo(v) == 0));
    }

    Twin<T> test(Random random) {
        V a = pick(random, values);
        V b = pick(random, values);
        return switch (random.nextInt(11)) {
            case 0 -> present(attribute.lt(a), v -> v.compareTo(a) < 0);
            case 1 -> present(attribute.le(a), v -> v.compareTo(a) <= 0);
            case 2 -> present(attribute.gt(a), v -> v.compareTo(a) > 0);
            case 3 -> present(attribute.ge(a), v -> v.compareTo(a) >= 0);
            case 4 -> present(attribute.between(a, b), v -> v.compareTo(a) >= 0 && v.compareTo(b) <= 0);
            case 5 -> present(attribute.ge(a).and(attribute.lt(b)), v -> v.compareTo(a) >= 0 && v.compareTo(b) < 0);
            case 6 ->
                new Twin<>(
                        attribute.ne(a),
                        present(attribute.eq(a), v -> v.compareTo(a) == 0)
                                .java()
                                .negate());
            case 7 ->
                random.nextBoolean()
                        ? present(attribute.isNotNull(), v -> true)
                        : new Twin<>(attribute.isNull(), item -> getter.apply(item) == null);
            case 8 ->
                attribute instanceof StringAttr<T, V> text
                        ? prefix(
                                text,
                                a.toString()
                                        .substring(
                                                0, random.nextInt(a.toString().length() + 1)))
                        : equality(random);
            default -> equality(random);
        };
    }

    private Twin<T> prefix(StringAttr<T, V> text, String start) {
        return present(text.beginsWith(start), v -> v.toString().startsWith(start));
    }

    private Twin<T> present(Where<T> where, Predicate<V> test) {
        return new Twin<>(where, item -> {
            V value = getter.apply(item);
            return value != null && test.test(value);
        });
    }

    Comparator<T> order(boolean descending) {
        return Comparator.comparing(
                getter, Comparator.nullsLast(descending ? Comparator.<V>reverseOrder() : Comparator.<V>naturalOrder()));
    }
}
