package dev.dynamogen.compiler.render;

import dev.dynamogen.compiler.model.Form;
import dev.dynamogen.compiler.model.JavaType;
import dev.dynamogen.compiler.model.Member;
import dev.dynamogen.compiler.model.ScalarKind;
import dev.dynamogen.compiler.model.Storage;
import dev.dynamogen.compiler.model.Variants;
import dev.dynamogen.schema.KeyAttribute;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.schema.TableDefinition;
import dev.dynamogen.spi.schema.DerivedKey;
import dev.dynamogen.spi.schema.KeySlot;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The {@code key} and {@code keyOf} methods of a table class. */
final class KeyMethods {
    /**
     * What {@code table.ftl} shows of them.
     *
     * @param key the result of {@code key}
     * @param values what {@code keyOf} passes to it, unless the type is sealed
     * @param members the types of a single table, to which {@code keyOf} hands an item as {@code variable}
     */
    record View(
            String parameters, String key, @Nullable List<String> values, List<MemberTable> members, String variable) {}

    record MemberTable(String type, String table) {}

    private final ClassScope scope;
    private final CodecConstants codec;
    private final Storage storage;
    private final String owner;

    KeyMethods(ClassScope scope, CodecConstants codec) {
        this.scope = scope;
        this.codec = codec;
        this.storage = Objects.requireNonNull(scope.type().storage());
        this.owner = scope.codecOf(scope.type().type()) + ".";
    }

    /** The Java type in which a sealed type's table class takes a key attribute. */
    static Form.Scalar rawForm(StoredType stored) {
        return switch (stored) {
            case N -> new Form.Scalar(JavaType.of("java.math", "BigDecimal"), ScalarKind.BIG_DECIMAL);
            case B -> new Form.Scalar(new JavaType.Array(JavaType.Primitive.BYTE), ScalarKind.BYTE_ARRAY);
            default -> new Form.Scalar(JavaType.of("java.lang", "String"), ScalarKind.STRING);
        };
    }

    View view() {
        Variants variants = scope.type().variants();
        return variants == null ? plain() : ofSealed(variants);
    }

    private View plain() {
        Map<String, String> values = new LinkedHashMap<>();
        for (Member member : storage.keyMembers()) {
            List<KeySlot> nested = storage.derivedKeys().stream()
                    .filter(key -> key.index() == null)
                    .flatMap(key -> key.template().slots().stream())
                    .filter(slot -> slot.attribute().equals(member.attribute())
                            && !slot.fields().isEmpty())
                    .toList();
            String value = scope.get(member.property());
            if (nested.isEmpty()) {
                values.put(scope.spell(member.type()) + " " + scope.local(member.property()), value);
            }
            for (KeySlot slot : nested) {
                String text = owner + codec.nestedText(slot, value, true);
                values.put(
                        scope.spell(member(slot).type()) + " " + parameter(slot),
                        JavaText.call(owner + codec.part(member(slot)) + ".fromIndexKey", text));
            }
        }
        return new View(
                String.join(", ", values.keySet()), key(this::stored), List.copyOf(values.values()), List.of(), "");
    }

    private Member member(KeySlot slot) {
        return scope.keys().member(slot, scope.renderer().model());
    }

    private String parameter(KeySlot slot) {
        return slot.fields().isEmpty()
                ? scope.local(member(slot).property())
                : scope.variable("nested " + slot.path(), member(slot).name());
    }

    private String stored(KeyAttribute attribute) {
        for (DerivedKey key : storage.derivedKeys()) {
            if (key.attribute().equals(attribute.name())) {
                Stream<String> parts = key.template().slots().stream()
                        .map(slot -> owner + codec.part(member(slot))
                                + scope.keys().tableKeyMethod(slot) + "(" + parameter(slot) + ")");
                return JavaText.call(owner + codec.template(key) + ".key", parts.toList());
            }
        }
        Member member = Objects.requireNonNull(scope.type().attribute(attribute.name()));
        return owner + codec.attribute(member) + ".key(" + scope.local(member.property()) + ")";
    }

    private View ofSealed(Variants variants) {
        TableDefinition table = storage.definition();
        Function<KeyAttribute, String> parameter =
                key -> scope.variable(key.equals(table.partitionKey()) ? "partitionKey" : "sortKey");
        String parameters = table.keys().stream()
                .map(key -> scope.spell(rawForm(key.type()).type()) + " " + parameter.apply(key))
                .collect(Collectors.joining(", "));
        String key = key(attribute -> {
            String checked = scope.runtime("spi.codec.KeyCodec")
                    + (attribute.equals(table.partitionKey()) ? ".partitionKey(" : ".sortKey(")
                    + new CodecExpressions(scope)
                            .scalar(rawForm(attribute.type()).kind()) + ")";
            return scope.runtime("spi.codec.AttributeCodec") + ".of(" + JavaText.string(attribute.name()) + ", "
                    + checked + ").key(" + parameter.apply(attribute) + ")";
        });
        List<MemberTable> members = variants.known().stream()
                .map(variant -> new MemberTable(scope.spell(variant.type()), scope.tableOf(variant.type())))
                .toList();
        return new View(parameters, key, null, members, scope.variable("value"));
    }

    private String key(Function<KeyAttribute, String> stored) {
        List<String> arguments = storage.definition().keys().stream()
                .map(key -> JavaText.pair(JavaText.string(key.name()), stored.apply(key)))
                .toList();
        return JavaText.call(scope.runtime("item.Key") + ".of", arguments);
    }
}
