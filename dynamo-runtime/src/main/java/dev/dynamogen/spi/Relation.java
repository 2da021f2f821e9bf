package dev.dynamogen.spi;

import dev.dynamogen.attribute.Related;
import dev.dynamogen.internal.query.RelationLoader;
import dev.dynamogen.item.ItemType;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/**
 * A member declared with {@code @HasMany}, {@code @HasOne} or {@code @BelongsTo}, as a query's {@code with} takes it.
 * Generated code makes them.
 *
 * @param <T> the type that declares it
 */
public final class Relation<T> extends Facade<RelationLoader<T, ?>> {
    private <R> Relation(
            String name, Supplier<ItemType<R>> other, List<Link<T>> links, BiFunction<T, List<R>, T> with) {
        super(new RelationLoader<>(name, other, links, with));
    }

    /** The items that the links lead to. */
    @SafeVarargs
    @SuppressWarnings("varargs")
    public static <T, R> Relation<T> toMany(
            String name, Supplier<ItemType<R>> other, BiFunction<T, Related<List<R>>, T> with, Link<T>... links) {
        return new Relation<>(name, other, List.of(links), (item, related) -> with.apply(item, Related.of(related)));
    }

    /** The one item that the links lead to. Loading fails if there are several. */
    @SafeVarargs
    @SuppressWarnings("varargs")
    public static <T, R> Relation<T> toOne(
            String name, Supplier<ItemType<R>> other, BiFunction<T, Related<Optional<R>>, T> with, Link<T>... links) {
        return new Relation<>(name, other, List.of(links), (item, related) -> {
            if (related.size() > 1) {
                throw new IllegalStateException("The relation " + name + " holds one item, but " + related.size()
                        + " match; declare it with @HasMany");
            }
            return with.apply(item, Related.of(related.stream().findFirst()));
        });
    }

    /** The member's name. */
    @Override
    public String toString() {
        return Internals.of(this).name();
    }
}
