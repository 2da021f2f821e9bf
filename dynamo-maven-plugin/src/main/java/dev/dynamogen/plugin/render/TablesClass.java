package dev.dynamogen.plugin.render;

import dev.dynamogen.plugin.model.ClassName;
import dev.dynamogen.schema.TableDefinition;
import java.util.List;

/** The class that lists every declared table. It stands alone, so that using it loads no item type. */
final class TablesClass {
    /** What {@code tables.ftl} shows. */
    public record View(String name, String all, List<Table> tables) {}

    /** One table, in a method of its own so that no method grows too large. */
    public record Table(String method, String definition) {}

    private TablesClass() {}

    static View view(JavaFile file, ClassName name, List<TableDefinition> definitions) {
        Names methods = new Names(List.of());
        List<Table> tables = definitions.stream()
                .map(table -> new Table(
                        methods.fresh(Names.camel(Names.constant(table.name())) + "Table"),
                        new DefinitionExpressions(file).table(table, 16)))
                .toList();
        String of = file.name("java.util.List") + ".<" + file.name("dev.dynamogen.schema.TableDefinition") + ">of";
        return new View(
                name.simpleName(),
                JavaText.call(
                        of, tables.stream().map(table -> table.method() + "()").toList(), 12),
                tables);
    }
}
