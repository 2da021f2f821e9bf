package dev.dynamogen.compiler.render;

import dev.dynamogen.compiler.model.BackfillTypes;
import dev.dynamogen.compiler.model.MappedType;
import dev.dynamogen.schema.IndexDefinition;
import dev.dynamogen.schema.KeyAttribute;
import dev.dynamogen.schema.TableDefinition;
import dev.dynamogen.spi.schema.KeySlot;
import dev.dynamogen.spi.schema.KeyTemplate;
import dev.dynamogen.spi.schema.TimeBuckets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The expressions that rebuild a table's definition and its key templates at run time. */
final class DefinitionExpressions {
    private final JavaFile file;

    DefinitionExpressions(JavaFile file) {
        this.file = file;
    }

    /** @param itemType gives the expression for a type's {@code ItemType} */
    String table(TableDefinition table, BackfillTypes held, Function<MappedType, String> itemType) {
        List<String> arguments = new ArrayList<>(List.of(
                JavaText.string(table.name()),
                key(table.partitionKey()),
                table.sortKey() == null ? JavaText.named("sortKey", "null") : key(table.sortKey()),
                list("indexes", table.indexes().stream().map(this::index)),
                JavaText.named("timeToLive", JavaText.string(table.timeToLive()))));
        if (!held.attributes().isEmpty()) {
            String types = "() -> " + list(held.types().stream().map(itemType));
            arguments.add(JavaText.call(
                    schema("TemplateKeys") + ".of",
                    Stream.concat(Stream.of(types), held.attributes().stream().map(JavaText::string))
                            .toList()));
        }
        return JavaText.call("new " + schema("TableDefinition"), arguments);
    }

    private String index(IndexDefinition index) {
        return JavaText.call(
                "new " + schema("IndexDefinition"),
                List.of(
                        JavaText.string(index.name()),
                        JavaText.named("local", index.local()),
                        list(index.partitionKey().stream().map(this::key)),
                        list("sortKey", index.sortKey().stream().map(this::key)),
                        file.name("dev.dynamogen.annotation.Projection") + "." + index.holds(),
                        list("include", index.include().stream().map(JavaText::string))));
    }

    private String key(KeyAttribute key) {
        return JavaText.call(
                "new " + schema("KeyAttribute"), JavaText.string(key.name()), schema("StoredType") + "." + key.type());
    }

    String template(KeyTemplate template) {
        String owner = schema("KeyTemplate");
        if (template.slots().stream()
                .allMatch(slot -> (slot.attribute() + String.join("", slot.fields())).matches("[\\w-]+"))) {
            return owner + ".of(" + JavaText.string(template.source()) + ")";
        }
        // A stored name may hold the characters that templates are written with.
        Stream<String> slots = template.slots().stream().map(this::slot);
        return "new " + owner + "(" + list(template.literals().stream().map(JavaText::string)) + ", " + list(slots)
                + ")";
    }

    private String slot(KeySlot slot) {
        List<String> arguments =
                new ArrayList<>(List.of(JavaText.string(slot.attribute()), Integer.toString(slot.width())));
        if (!slot.isWhole()) {
            arguments.add(1, list("fields", slot.fields().stream().map(JavaText::string)));
            arguments.add(Integer.toString(slot.shards()));
            arguments.add(
                    slot.buckets() == null
                            ? JavaText.named("buckets", "null")
                            : JavaText.call(
                                    file.name(TimeBuckets.class.getName()) + ".of",
                                    JavaText.string(slot.buckets().source())));
        }
        return JavaText.call("new " + file.name(KeySlot.class.getName()), arguments);
    }

    private String list(Stream<String> elements) {
        return file.list(elements.toList());
    }

    private String list(String parameter, Stream<String> elements) {
        return file.list(parameter, elements.toList());
    }

    private String schema(String name) {
        return file.name((name.contains("Template") ? "dev.dynamogen.spi.schema." : "dev.dynamogen.schema.") + name);
    }
}
