package dev.dynamogen.spi.codec;

import dev.dynamogen.codec.MappingException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;

/** Codecs of arrays, given the codec of the list or set of their elements. */
public final class ArrayCodecs {
    private ArrayCodecs() {}

    /** An array of objects, of the type that the function makes. */
    public static <E> ValueCodec<E[]> objects(ValueCodec<List<E>> list, IntFunction<E[]> create) {
        return new ConvertedCodec<E[], List<E>>(list, Arrays::asList, values -> values.toArray(create));
    }

    /** A {@code boolean[]}. */
    public static ValueCodec<boolean[]> booleans(ValueCodec<List<Boolean>> list) {
        return of(
                list,
                boolean[]::new,
                array -> boxed(array.length, i -> array[i]),
                (array, i, value) -> array[i] = value);
    }

    /** A {@code short[]}. */
    public static ValueCodec<short[]> shorts(ValueCodec<List<Short>> list) {
        return of(
                list, short[]::new, array -> boxed(array.length, i -> array[i]), (array, i, value) -> array[i] = value);
    }

    /** An {@code int[]}. */
    public static ValueCodec<int[]> ints(ValueCodec<List<Integer>> list) {
        return of(list, int[]::new, array -> boxed(array.length, i -> array[i]), (array, i, value) -> array[i] = value);
    }

    /** A {@code long[]}. */
    public static ValueCodec<long[]> longs(ValueCodec<List<Long>> list) {
        return of(
                list, long[]::new, array -> boxed(array.length, i -> array[i]), (array, i, value) -> array[i] = value);
    }

    /** A {@code float[]}. */
    public static ValueCodec<float[]> floats(ValueCodec<List<Float>> list) {
        return of(
                list, float[]::new, array -> boxed(array.length, i -> array[i]), (array, i, value) -> array[i] = value);
    }

    /** A {@code double[]}. */
    public static ValueCodec<double[]> doubles(ValueCodec<List<Double>> list) {
        return of(
                list,
                double[]::new,
                array -> boxed(array.length, i -> array[i]),
                (array, i, value) -> array[i] = value);
    }

    private static <A, E> ValueCodec<A> of(
            ValueCodec<List<E>> list, IntFunction<A> create, Function<A, List<E>> toList, Setter<A, E> setter) {
        return new ConvertedCodec<>(list, toList, values -> {
            A array = create.apply(values.size());
            for (int i = 0; i < values.size(); i++) {
                E value = values.get(i);
                if (value == null) {
                    throw Mismatches.at(new MappingException("a value", "NULL"), i);
                }
                setter.set(array, i, value);
            }
            return array;
        });
    }

    private static <E> List<E> boxed(int length, IntFunction<E> element) {
        List<E> values = new ArrayList<>(length);
        for (int i = 0; i < length; i++) {
            values.add(element.apply(i));
        }
        return values;
    }

    private interface Setter<A, E> {
        void set(A array, int index, E value);
    }
}
