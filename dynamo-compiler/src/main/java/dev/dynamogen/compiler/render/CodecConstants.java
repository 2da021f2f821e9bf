package dev.dynamogen.compiler.render;

import dev.dynamogen.compiler.model.Form;
import dev.dynamogen.compiler.model.JavaType;
import dev.dynamogen.compiler.model.Member;
import dev.dynamogen.spi.schema.DerivedKey;
import dev.dynamogen.spi.schema.KeySlot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The constants of a codec class. Each is declared when it is first asked for, after those that it is made from. */
final class CodecConstants {
    /** The declarations, in the order that they are initialised, and the methods that they call. */
    record View(
            List<Variable> values,
            List<Variable> attributes,
            List<Variable> defaults,
            List<Variable> keys,
            List<Factory> factories) {}

    /** A method that makes a wrapper, where that takes more than an expression. */
    record Factory(String name, String parameter, Construction.View wrapper) {}

    private final ClassScope scope;
    private final View declared =
            new View(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    private final Map<String, FormCodec> values = new HashMap<>();
    private final Map<String, String> scalars = new HashMap<>();
    private final Map<String, String> attributes = new HashMap<>();
    private final Map<String, String> parts = new HashMap<>();
    private final Map<String, String> templates = new HashMap<>();
    private final Map<String, String> guards = new HashMap<>();
    private final Map<String, String> fallbacks = new HashMap<>();

    CodecConstants(ClassScope scope) {
        this.scope = scope;
    }

    View declared() {
        return declared;
    }

    private String declare(List<Variable> group, String type, String wanted, String value) {
        String name = scope.fresh(wanted.equals("INSTANCE") ? "INSTANCE_VALUE" : wanted);
        group.add(new Variable(type, name, value));
        return name;
    }

    /** The expression that makes a wrapper from the variable {@code content}, of the given type. */
    String wrap(Form.Unwrapped form, JavaType contentType) {
        String content = scope.variable("content");
        Construction.View wrapper = new Construction(scope, form.type(), form.creator())
                .view(List.of(new Construction.Input(form.property(), content, contentType, null)));
        if (wrapper.builder() == null && wrapper.setters().isEmpty()) {
            return wrapper.value();
        }
        String name = scope.fresh("wrap" + Identifiers.capital(form.property().name()));
        declared.factories().add(new Factory(name, scope.spell(contentType) + " " + content, wrapper));
        return JavaText.call(name, content);
    }

    /**
     * A member's value, taken out of its optional if it has one. The two are stored alike.
     *
     * @param owner what stands before a constant of the codec
     */
    String content(Member member, String owner, String value) {
        return member.form() instanceof Form.OptionalOf
                ? recode(
                        owner + attribute(member) + ".codec()",
                        owner + value(member).name(),
                        value)
                : value;
    }

    /** The reverse of {@link #content}. */
    String fromContent(Member member, String content) {
        return member.form() instanceof Form.OptionalOf
                ? recode(value(member).name(), attribute(member) + ".codec()", content)
                : content;
    }

    private static String recode(String from, String to, String value) {
        return JavaText.call(to + ".fromValue", JavaText.call(from + ".toValue", value));
    }

    /** The codec of a member's value: what is inside, if the member is an optional, and with no checks for keys. */
    FormCodec value(Member member) {
        return values.computeIfAbsent(member.attribute(), unused -> {
            Form form = member.form() instanceof Form.OptionalOf optional ? optional.inner() : member.form();
            String wanted = Identifiers.constant(member.name());
            if (member.is(Member.Flag.TIME_TO_LIVE) && form instanceof Form.Scalar) {
                String seconds = new CodecExpressions(scope).expirySeconds();
                String name = declare(declared.values(), generic("ValueCodec", form.type()), wanted, seconds);
                return new FormCodec(name, form, List.of());
            }
            return lower(form, wanted, new CodecExpressions(scope, scope.keys().isInAnyKey(member)));
        });
    }

    private FormCodec lower(Form form, String wanted, CodecExpressions expressions) {
        List<FormCodec> inner;
        if (form instanceof Form.Delegating outer) {
            inner = List.of(lower(outer.inner(), wanted + "_STORED", expressions));
        } else if (form instanceof Form.ListOf list) {
            inner = List.of(lower(list.element(), wanted + "_ELEMENT", expressions));
        } else if (form instanceof Form.SetOf set) {
            inner = List.of(lower(set.element(), wanted + "_MEMBER", expressions));
        } else if (form instanceof Form.MapOf map) {
            inner = List.of(
                    lower(map.key(), wanted + "_KEY", expressions), lower(map.value(), wanted + "_VALUE", expressions));
        } else {
            inner = List.of();
        }
        String type = generic("ValueCodec", form.type());
        String value = expressions.of(form, inner.stream().map(FormCodec::name).toList());
        // Members share a scalar's constant: each one that a class declares and links adds to start-up.
        String name = form instanceof Form.Scalar scalar
                ? scalars.computeIfAbsent(
                        value, unused -> declare(declared.values(), type, scalar.kind() + "_CODEC", value))
                : declare(declared.values(), type, wanted, value);
        return new FormCodec(name, form, inner);
    }

    /** The member's {@code AttributeCodec}. */
    String attribute(Member member) {
        return attributes.computeIfAbsent(member.attribute(), name -> {
            String codec = withKeyChecks(member, value(member).name());
            if (member.form() instanceof Form.OptionalOf) {
                codec = new CodecExpressions(scope).of(member.form(), List.of(codec));
            }
            return declare(
                    declared.attributes(),
                    generic("AttributeCodec", member.type()),
                    Identifiers.constant(member.name()) + "_ATTRIBUTE",
                    factory("AttributeCodec", "of", name, codec));
        });
    }

    private String withKeyChecks(Member member, String codec) {
        boolean primary = member.is(Member.Flag.PARTITION_KEY) || member.is(Member.Flag.SORT_KEY);
        String checked = primary ? check(member.is(Member.Flag.SORT_KEY) ? "sortKey" : "partitionKey", codec) : codec;
        if (!member.is(Member.Flag.INDEX_KEY) || member.is(Member.Flag.SORT_KEY)) {
            return checked;
        }
        if (!primary && scope.keys().isIndexPartition(member.attribute())) {
            checked = check("indexPartitionKey", checked);
        }
        return scope.keys().isSortKey(member.attribute()) ? check("indexSortKey", checked) : checked;
    }

    private String check(String method, String codec) {
        return scope.runtime("spi.codec.KeyCodec") + "." + method + "(" + codec + ")";
    }

    /** The expression for what a member reads as when its attribute is absent; null when it gets no value. */
    @Nullable
    String absent(Member member) {
        String codec = attribute(member) + ".codec()";
        if (member.absence() != Member.Absence.FALLBACK) {
            return member.absence() == Member.Absence.EMPTY ? codec + ".ofNull()" : null;
        } else if (member.omitsEmptyWrapper()) {
            return codec + ".empty()";
        }
        String stored = fallbacks.computeIfAbsent(
                member.attribute(),
                unused -> declare(
                        declared.defaults(),
                        scope.file().name("software.amazon.awssdk.services.dynamodb.model.AttributeValue"),
                        Identifiers.constant(member.name()) + "_ABSENT",
                        scope.stored(Objects.requireNonNull(member.fallback()))));
        return codec + ".fromValue(" + stored + ")";
    }

    /** The member's {@code KeyPart}. */
    String part(Member member) {
        return parts.computeIfAbsent(member.attribute(), name -> {
            FormCodec value = value(member);
            return declare(
                    declared.keys(),
                    generic("KeyPart", value.form().type()),
                    Identifiers.constant(member.name()) + "_PART",
                    JavaText.call(
                            "new " + scope.runtime("spi.codec.KeyPart") + "<>", JavaText.string(name), value.name()));
        });
    }

    /** The key's {@code TemplateCodec}. */
    String template(DerivedKey key) {
        return templates.computeIfAbsent(key.attribute(), name -> {
            String template = new DefinitionExpressions(scope.file()).template(key.template());
            return declare(
                    declared.keys(),
                    scope.runtime("spi.codec.TemplateCodec"),
                    Identifiers.constant(name) + "_TEMPLATE",
                    factory(
                            "TemplateCodec",
                            scope.keys().isSortKey(name) ? "sortKey" : "partitionKey",
                            name,
                            template));
        });
    }

    /** The {@code GuardCodec} of the key's index. */
    String guard(DerivedKey key) {
        return guards.computeIfAbsent(Objects.requireNonNull(key.index()), index -> {
            String type = scope.runtime("spi.codec.GuardCodec");
            String condition =
                    JavaText.string(Objects.requireNonNull(key.guard()).source());
            return declare(
                    declared.keys(),
                    type,
                    Identifiers.constant(index) + "_WHEN",
                    JavaText.call(type + ".of", condition));
        });
    }

    /** The expression for the stored text of a nested member, given the value of the member that it lies in. */
    String nestedText(KeySlot slot, String value, boolean required) {
        return JavaText.call(
                attribute(scope.keys().member(slot.attribute())) + (required ? ".requiredTextAt" : ".textAt"),
                Stream.concat(Stream.of(value), slot.fields().stream().map(JavaText::string))
                        .toList());
    }

    private String factory(String owner, String method, String name, String argument) {
        return scope.runtime("spi.codec." + owner) + "." + method + "(" + JavaText.string(name) + ", " + argument + ")";
    }

    private String generic(String owner, JavaType argument) {
        return scope.runtime("spi.codec." + owner) + "<" + scope.spell(argument.boxed()) + ">";
    }
}
