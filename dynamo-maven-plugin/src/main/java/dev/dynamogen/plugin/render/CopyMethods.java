package dev.dynamogen.plugin.render;

import dev.dynamogen.plugin.model.MappedType;
import dev.dynamogen.plugin.model.Member;
import dev.dynamogen.plugin.model.Property;
import dev.dynamogen.plugin.model.Relation;
import dev.dynamogen.plugin.model.Storage;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** The methods of a codec that copy an item with some properties changed: its stamps, or one relation. */
final class CopyMethods {
    /** The method that sets the version and the timestamps. */
    static final String STAMPED = "stamped";

    /** A method that takes an item, then the new values. */
    public record Copy(String name, String parameters, List<String> statements) {}

    private final Scope scope;

    CopyMethods(Scope scope) {
        this.scope = scope;
    }

    /** The members that a write stamps, in the order that {@link #STAMPED} takes them. */
    static List<Member> stamps(MappedType type) {
        return type.members().stream()
                .filter(member -> member.is(Member.Flag.VERSION)
                        || member.is(Member.Flag.CREATED_AT)
                        || member.is(Member.Flag.UPDATED_AT))
                .toList();
    }

    /** The method that sets a relation. */
    static String with(Relation relation) {
        String name = relation.property().name();
        return Character.isLowerCase(name.charAt(0)) ? "with" + Names.capital(name) : "with_" + name;
    }

    List<Copy> all() {
        List<Copy> copies = new ArrayList<>();
        List<Member> stamps = stamps(scope.type());
        if (!stamps.isEmpty() && scope.type().storage() != null) {
            copies.add(copy(STAMPED, stamps.stream().map(Member::property).toList()));
        }
        scope.type().relations().forEach(relation -> copies.add(copy(with(relation), List.of(relation.property()))));
        return copies;
    }

    /** The body of {@code asStored}; empty when the type has nothing to cut. A key that would be cut is refused instead. */
    List<String> asStored() {
        Storage storage = scope.type().storage();
        List<Member> members = scope.type().members().stream()
                .filter(member -> (storage == null || !storage.keyMembers().contains(member))
                        && scope.renderer().graph().canBeCut(member.form()))
                .toList();
        if (members.isEmpty()) {
            return List.of();
        }
        String item = scope.variable("item");
        List<String> statements = new ArrayList<>();
        List<String> unchanged = new ArrayList<>();
        for (Member member : members) {
            String local = ReadMethod.local(scope, member);
            String value = member.property().getter().on(item);
            statements.add(scope.spell(member.type()) + " " + local + " = "
                    + scope.constants().attribute(member) + ".codec().asStoredOrNull(" + value + ");");
            unchanged.add(local + " == " + value);
        }
        statements.add(JavaText.ifThen(String.join(" && ", unchanged), List.of("return " + item + ";")));
        statements.addAll(
                copy("", members.stream().map(Member::property).toList()).statements());
        return statements;
    }

    private Copy copy(String name, List<Property> changed) {
        MappedType type = scope.type();
        String item = scope.variable("item");
        List<Construction.Input> inputs = type.properties().stream()
                .map(property -> {

                    // As in decoding, a setter is given null only where leaving it uncalled would give something else.
                    Member member = type.member(property.name());
                    boolean skipsNull =
                            !property.type().isPrimitive() && (member == null || !member.is(Member.Flag.WRITES_NULL));
                    String value = changed.contains(property)
                            ? scope.variable("member", property.name())
                            : property.getter().on(item);
                    return new Construction.Input(
                            property, value, property.type(), skipsNull ? value + " != null" : null);
                })
                .toList();
        String parameters = changed.stream()
                .map(property -> scope.spell(property.type()) + " " + scope.variable("member", property.name()))
                .collect(Collectors.joining(", "));
        List<String> statements = new ArrayList<>(WriteMethod.refuseSubclass(scope));
        statements.addAll(
                new Construction(scope, type.type(), Objects.requireNonNull(type.creator())).statements(inputs));
        return new Copy(name, parameters, statements);
    }
}
