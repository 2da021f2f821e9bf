package dev.dynamogen.benchmarks.model;

import dev.dynamogen.annotation.PartitionKey;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.enhanced.dynamodb.EnhancedType;
import software.amazon.awssdk.enhanced.dynamodb.TableSchema;
import software.amazon.awssdk.enhanced.dynamodb.mapper.StaticAttributeTags;
import software.amazon.awssdk.enhanced.dynamodb.mapper.StaticTableSchema;

/** An item that is mostly one large attribute. */
public final class Bulky {
    public static final TableSchema<Bulky> SCHEMA = StaticTableSchema.builder(Bulky.class)
            .newItemSupplier(Bulky::new)
            .addAttribute(
                    String.class,
                    a -> a.name("id")
                            .getter(b -> b.id)
                            .setter((b, v) -> b.id = v)
                            .tags(StaticAttributeTags.primaryPartitionKey()))
            .addAttribute(String.class, a -> a.name("text").getter(b -> b.text).setter((b, v) -> b.text = v))
            .addAttribute(
                    SdkBytes.class, a -> a.name("data").getter(b -> b.data).setter((b, v) -> b.data = v))
            .addAttribute(
                    EnhancedType.listOf(Long.class),
                    a -> a.name("samples").getter(b -> b.samples).setter((b, v) -> b.samples = v))
            .build();

    @PartitionKey
    public String id = "bulky";

    public @Nullable String text;
    public @Nullable SdkBytes data;
    public @Nullable List<Long> samples;

    /** This many bytes of UTF-8, made of one sentence. */
    public static Bulky text(String sentence, int bytes) {
        Bulky item = new Bulky();
        item.text = sentence.repeat(bytes / sentence.getBytes(StandardCharsets.UTF_8).length);
        return item;
    }

    /** This many random bytes. */
    public static Bulky binary(int count) {
        byte[] bytes = new byte[count];
        new Random(1).nextBytes(bytes);
        Bulky item = new Bulky();
        item.data = SdkBytes.fromByteArray(bytes);
        return item;
    }

    /** A list of this many numbers. */
    public static Bulky list(int count) {
        Bulky item = new Bulky();
        item.samples = new Random(1).longs(count, 0, 10_000_000).boxed().toList();
        return item;
    }
}
