package dev.dynamogen.plugin.render;

import dev.dynamogen.plugin.model.Form;
import dev.dynamogen.plugin.model.JavaType;
import dev.dynamogen.plugin.model.MappedType;
import dev.dynamogen.plugin.model.Storage;
import dev.dynamogen.plugin.model.Variants;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The codec of a sealed type, which hands each value to the codec of its own type. */
final class SealedCodecClass {
    /** What {@code sealed-codec.ftl} shows. */
    public record View(
            ClassHead head,
            boolean writes,
            boolean reads,
            boolean cuts,
            String attribute,
            String variant,
            String marker,
            List<Branch> known,
            @Nullable Branch unknown,
            String markers) {}

    /** One permitted type; {@code mark} is the statement that writes its type attribute, unless its codec does. */
    public record Branch(
            String type,
            String codec,
            String label,
            @Nullable String mark) {}

    private SealedCodecClass() {}

    static View view(Scope scope, Usage usage) {
        MappedType type = scope.type();
        Variants variants = Objects.requireNonNull(type.variants());
        ClassHead head = ClassHead.of(scope, type.generated().codec());
        List<Branch> known = variants.known().stream()
                .map(variant -> {
                    Storage storage =
                            scope.renderer().model().get(variant.type()).storage();
                    boolean marksItself = storage != null
                            && storage.marker() != null
                            && storage.marker().attribute().equals(variants.attribute());
                    return branch(
                            scope,
                            variant.type(),
                            variant.value(),
                            marksItself ? null : WriteMethod.marker(scope, variants.attribute(), variant.value()));
                })
                .toList();
        Branch unknown = variants.unknown() == null ? null : branch(scope, variants.unknown(), "", null);
        String markers = variants.known().stream().map(Variants.Variant::value).collect(Collectors.joining(", "));
        return new View(
                head,
                usage.writes(type.type()),
                usage.reads(type.type()),
                scope.renderer().graph().canBeCut(new Form.Document(type.type())),
                JavaText.string(variants.attribute()),
                scope.variable("value"),
                scope.variable("marker"),
                known,
                unknown,
                JavaText.string(markers));
    }

    private static Branch branch(Scope scope, JavaType type, String marker, @Nullable String mark) {
        return new Branch(scope.spell(type), scope.codecOf(type), JavaText.string(marker), mark);
    }
}
