package dev.dynamogen.compiler.render;

import dev.dynamogen.compiler.model.MappedRelation;
import dev.dynamogen.compiler.model.MappedType;
import dev.dynamogen.compiler.model.Member;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The constants of a table class that name its relations. */
final class RelationConstants {
    private final ClassScope scope;
    private final CodecConstants codec;

    RelationConstants(ClassScope scope, CodecConstants codec) {
        this.scope = scope;
        this.codec = codec;
    }

    List<TableClass.Constant> all() {
        return scope.type().relations().stream().map(this::constant).toList();
    }

    private TableClass.Constant constant(MappedRelation relation) {
        MappedType type = scope.type();
        String owner = scope.runtime("spi.Relation");
        String name = relation.property().name();
        List<String> arguments = new ArrayList<>(List.of(
                JavaText.string(name),
                "() -> " + scope.itemTypeOf(relation.target()),
                scope.codecOf(type.type()) + "::" + CopyMethods.with(relation)));
        for (int i = 0; i < relation.attributes().size(); i++) {
            arguments.add(link(
                    Objects.requireNonNull(type.attribute(relation.attributes().get(i))),
                    relation.targetAttributes().get(i)));
        }
        String factory = relation.result() == MappedRelation.Result.LIST ? ".toMany" : ".toOne";
        String value = JavaText.call(owner + factory, arguments);
        return new TableClass.Constant(
                JavaText.javadoc(name),
                owner + "<" + scope.spell(type.type()) + ">",
                scope.renderer().names(type).relation(relation),
                value);
    }

    private String link(Member member, String targetAttribute) {
        String item = scope.variable("item");
        String value = codec.content(member, scope.codecOf(scope.type().type()) + ".", scope.get(member.property()));
        String constant = scope.renderer().names(scope.type()).constant(member.attribute());
        return scope.runtime("spi.Link") + ".of(" + constant + ", " + item + " -> " + value + ", "
                + JavaText.string(targetAttribute) + ")";
    }
}
