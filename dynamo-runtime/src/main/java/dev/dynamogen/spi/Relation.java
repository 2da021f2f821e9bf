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

    /** The items that refer to this one. */
    @SafeVarargs
    @SuppressWarnings("varargs")
    public static <T, R> Relation<T> hasMany(
            String name, Supplier<ItemType<R>> other, BiFunction<T, Related<List<R>>, T> with, Link<T>... links) {
        return new Relation<>(name, other, List.of(links), (item, related) -> with.apply(item, Related.of(related)));
    }

    /** The one item that refers to this one. Loading fails if there are several. */
    @SafeVarargs
    @SuppressWarnings("varargs")
    public static <T, R> Relation<T> hasOne(
            String name, Supplier<ItemType<R>> other, BiFunction<T, Related<Optional<R>>, T> with, Link<T>... links) {
        return new Relation<>(name, other, List.of(links), (item, related) -> {
            if (related.size() > 1) {
                throw new IllegalStateException("The relation " + name + " holds one item, but " + related.size()
                        + " match; declare it with @HasMany");
            }
            return with.apply(item, Related.of(related.stream().findFirst()));
        });
    }

    /** The item that this one refers to. */
    @SafeVarargs
    @SuppressWarnings("varargs")
    public static <T, R> Relation<T> belongsTo(
            String name, Supplier<ItemType<R>> other, BiFunction<T, Related<Optional<R>>, T> with, Link<T>... links) {
        return hasOne(name, other, with, links);
    }

    /** The items that this one refers to with a set or list of keys. */
    @SafeVarargs
    @SuppressWarnings("varargs")
    public static <T, R> Relation<T> belongsToMany(
            String name, Supplier<ItemType<R>> other, BiFunction<T, Related<List<R>>, T> with, Link<T>... links) {
        return hasMany(name, other, with, links);
    }

    /** The member's name. */
    @Override
    public String toString() {
        return Internals.of(this).name();
    }
}
