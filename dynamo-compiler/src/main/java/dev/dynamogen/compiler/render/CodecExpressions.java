package dev.dynamogen.compiler.render;

import dev.dynamogen.compiler.model.Form;
import dev.dynamogen.compiler.model.JavaType;
import dev.dynamogen.compiler.model.ScalarKind;
import dev.dynamogen.schema.StoredType;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The expression that makes the codec of a form. */
final class CodecExpressions {
    private final ClassScope scope;
    private final boolean inKey;

    CodecExpressions(ClassScope scope) {
        this(scope, false);
    }

    /** For values that are, or are part of, a key of a table or an index. */
    CodecExpressions(ClassScope scope, boolean inKey) {
        this.scope = scope;
        this.inKey = inKey;
    }

    /** The codec of a form, given the codecs of the forms directly inside it. */
    String of(Form form, List<String> parts) {
        if (form instanceof Form.Scalar scalar) {
            return scalar(scalar.kind());
        } else if (form instanceof Form.NumberText number) {
            return text(create("format.NumberAsString", format(number.kind())));
        } else if (form instanceof Form.UnixTime time) {
            String epoch = numeric(time.millis() ? "EPOCH_MILLIS" : "EPOCH_SECONDS");
            return text(time.text() ? create("format.NumberAsString", epoch) : epoch);
        } else if (form instanceof Form.BooleanNumber) {
            return text(numeric("BOOLEAN"));
        } else if (form instanceof Form.TimePattern time) {
            return text(generic(
                    "format.PatternFormat", JavaText.string(time.pattern()), scope.spell(time.type()) + "::from"));
        } else if (form instanceof Form.EnhancedInstant) {
            return text(format(Objects.requireNonNull(ScalarKind.of(form.type()))) + ".enhancedClient()");
        } else if (form instanceof Form.Enumerated enumerated) {
            String texts = enumerated(enumerated);
            return text(
                    enumerated.unknown() == null
                            ? texts
                            : JavaText.call(
                                    texts + ".orUnknown", scope.spell(form.type()) + "." + enumerated.unknown()));
        } else if (form instanceof Form.ListOf || form instanceof Form.SetOf) {
            return collection(form, parts.get(0));
        } else if (form instanceof Form.MapOf) {
            return generic("codec.MapCodec", parts.get(0), parts.get(1));
        } else if (form instanceof Form.Document) {
            return document(form.type());
        } else if (form instanceof Form.OptionalOf optional) {
            String type = ((JavaType.Declared) optional.type()).name().simpleName();
            return call("OptionalCodec", type.replace("Optional", "of"), parts.get(0));
        } else if (form instanceof Form.Unwrapped wrapper) {
            return unwrapped(wrapper, parts.get(0));
        } else if (form instanceof Form.Converted converted) {
            String converter = scope.file().name(converted.converter());
            return generic(
                    "codec.ConvertedCodec",
                    parts.get(0),
                    converted.shared() ? converter + ".INSTANCE" : "new " + converter + "()");
        }
        return call("Scalars", "attributeValue");
    }

    String scalar(ScalarKind kind) {
        return switch (kind) {
            case STRING, SDK_BYTES, BYTE_BUFFER -> call("Scalars", Identifiers.camel(kind.name()));
            case CHAR_ARRAY -> call("Scalars", "characters");
            case BOOLEAN -> call("Scalars", "bool");
            case BYTE_ARRAY -> call("Scalars", "bytes");
            default -> text(format(kind));
        };
    }

    /** The codec of a time to live in a {@code long}. */
    String expirySeconds() {
        return text(numeric("EXPIRY_SECONDS"));
    }

    private String text(String format) {
        return generic("codec.TextCodec", format);
    }

    /** A kind and its format have one name. */
    private String format(ScalarKind kind) {
        if (kind.stored() != StoredType.N) {
            return scope.runtime(kind.isTime() ? "spi.format.IsoFormat" : "spi.format.StringFormat") + "." + kind;
        }
        return numeric((inKey && (kind == ScalarKind.FLOAT || kind == ScalarKind.DOUBLE) ? "SHORTEST_" : "") + kind);
    }

    private String numeric(String name) {
        return scope.runtime("spi.format.NumericFormat") + "." + name;
    }

    private String enumerated(Form.Enumerated form) {
        Stream<String> renames = form.constants().stream()
                .filter(constant -> !constant.stored().equals(constant.name()))
                .flatMap(constant -> Stream.of(constant.name(), constant.stored()))
                .map(JavaText::string);
        String values = scope.spell(form.type()) + ".values()";
        return form.byToString()
                ? call("EnumTexts", "byToString", values)
                : call(
                        "EnumTexts",
                        "byName",
                        Stream.concat(Stream.of(values), renames).toArray(String[]::new));
    }

    private String collection(Form form, String element) {
        String codec = form instanceof Form.ListOf
                ? generic("codec.ListCodec", element)
                : call("SetCodec", form.type().is("java.util.Set") ? "ofSet" : "ofList", element);
        if (!(form.type() instanceof JavaType.Array array)) {
            return codec;
        }
        return array.component().isPrimitive()
                ? call("ArrayCodecs", array.component() + "s", codec)
                : call("ArrayCodecs", "objects", codec, scope.spell(array) + "::new");
    }

    private String document(JavaType type) {
        String instance = scope.codecOf(type) + ".INSTANCE";
        JavaType owner = scope.type().type();
        boolean mutual = !type.equals(owner) && scope.renderer().graph().holds(type, owner);
        return mutual ? generic("codec.LazyCodec", "() -> " + instance) : instance;
    }

    private String unwrapped(Form.Unwrapped form, String inner) {
        String wrapper = scope.variable("wrapper");
        String content = scope.variable("content");
        JavaType contentType = form.inner().type().boxed();
        String create = scope.constants().wrap(form, contentType);
        return generic(
                "codec.ConvertedCodec",
                inner,
                "(" + scope.spell(form.type()) + " " + wrapper + ") -> "
                        + form.property().getter().on(wrapper),
                "(" + scope.spell(contentType) + " " + content + ") -> " + create);
    }

    private String create(String type, String... arguments) {
        return JavaText.call("new " + scope.runtime("spi." + type), arguments);
    }

    private String generic(String type, String... arguments) {
        return JavaText.call("new " + scope.runtime("spi." + type) + "<>", arguments);
    }

    private String call(String owner, String method, String... arguments) {
        return JavaText.call(scope.runtime("spi.codec." + owner) + "." + method, arguments);
    }
}
