import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes the twenty item types whose set-up is timed, each with its own hand-style StaticTableSchema. */
public final class WriteManyTypes {
    private static final int TYPES = 20;
    private static final int ATTRIBUTES = 20;
    private static final List<String> KINDS = List.of("String", "Long", "String", "Boolean", "Integer", "Instant", "Double");

    public static void main(String[] args) throws IOException {
        Path folder = Files.createDirectories(Path.of(args[0], "dev/dynamogen/benchmarks/many"));
        for (int type = 0; type < TYPES; type++) {
            write(folder, "Type" + type, """
                    public final class Type$n {
                        @dev.dynamogen.annotation.PartitionKey public String id = "id";
                    $fields}
                    """.replace("$fields", each(ATTRIBUTES - 1, i -> "    public " + kind(i) + " a" + i + ";\n")), type);
            write(folder, "Type" + type + "Schema", """
                    final class Type$nSchema {
                        static final TableSchema<Type$n> SCHEMA = StaticTableSchema.builder(Type$n.class)
                                .newItemSupplier(Type$n::new)
                                .addAttribute(String.class, a -> a.name("id").getter(t -> t.id).setter((t, v) -> t.id = v)
                                        .tags(StaticAttributeTags.primaryPartitionKey()))
                    $attributes            .build();
                    }
                    """.replace("$attributes", each(ATTRIBUTES - 1, i -> "            .addAttribute(" + kind(i)
                    + ".class, a -> a.name(\"@\").getter(t -> t.@).setter((t, v) -> t.@ = v))\n".replace("@", "a" + i))), type);
        }
        write(folder, "Ours", """
                public final class Ours {
                    public static java.util.List<Object> setUp(dev.dynamogen.Dynamo db) {
                        java.util.List<Object> items = new java.util.ArrayList<>();
                $body        return items;
                    }
                }
                """.replace("$body", each(TYPES, i -> """
                        Type#Table.on(db);
                        items.add(Type#Codec.INSTANCE.encode(new Type#()));
                """.replace("#", "" + i))), 0);
        write(folder, "Peer", """
                public final class Peer {
                    public static java.util.List<Object> setUp(DynamoDbEnhancedClient client) {
                        java.util.List<Object> items = new java.util.ArrayList<>();
                $body        return items;
                    }
                }
                """.replace("$body", each(TYPES, i -> """
                        client.table("type#", Type#Schema.SCHEMA);
                        items.add(Type#Schema.SCHEMA.itemToMap(new Type#(), true));
                """.replace("#", "" + i))), 0);
    }

    private static String kind(int attribute) {
        return KINDS.get(attribute % KINDS.size());
    }

    private static String each(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining());
    }

    private static void write(Path folder, String name, String body, int type) throws IOException {
        String source = """
                package dev.dynamogen.benchmarks.many;

                import java.time.Instant;
                import software.amazon.awssdk.enhanced.dynamodb.DynamoDbEnhancedClient;
                import software.amazon.awssdk.enhanced.dynamodb.TableSchema;
                import software.amazon.awssdk.enhanced.dynamodb.mapper.StaticAttributeTags;
                import software.amazon.awssdk.enhanced.dynamodb.mapper.StaticTableSchema;

                """ + body.replace("$n", "" + type);
        Path file = folder.resolve(name + ".java");
        if (!Files.exists(file) || !Files.readString(file).equals(source)) {
            Files.writeString(file, source);
        }
    }
}
