package dev.dynamogen.compiler.check;

import dev.dynamogen.compiler.declaration.ClauseValue;
import dev.dynamogen.compiler.diagnostic.Problem;
import dev.dynamogen.compiler.diagnostic.Span;
import dev.dynamogen.compiler.model.JavaType;
import dev.dynamogen.compiler.model.MappedType;
import dev.dynamogen.compiler.model.Member;
import dev.dynamogen.internal.syntax.Written;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.schema.KeySlot;
import dev.dynamogen.spi.schema.KeyTemplate;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Checks text with placeholders, such as {@code 'o#{orderId}'}. Where an item type builds the same key, each placeholder
 * takes the type, the stored form and the width of the member in its place.
 */
record KeyTemplateCheck(StatementScope scope) {
    private static final Pattern SLOT = Pattern.compile(
            "\\{[ \\t]*+(\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*+)[ \\t]*+(:[ \\t0-9]*+|%[ \\t0-9]++|:[^{}]*yyyy[^{}]*+)?}");

    /** One type's way to build the key. */
    private record Model(MappedType type, KeyTemplate template) {}

    static boolean isTemplate(ClauseValue value) {
        return value.kind() == ClauseValue.Kind.TEXT
                && SLOT.matcher(value.text()).find();
    }

    /** Counts as used the parameters that a value names, when the value itself cannot be checked. */
    static void useParameters(ClauseValue value, DeclaredParameters parameters) {
        if (value.kind() == ClauseValue.Kind.PLACEHOLDER) {
            parameters.use(value.text(), value.span());
        } else if (value.kind() == ClauseValue.Kind.TEXT) {
            SLOT.matcher(value.text()).results().forEach(slot -> parameters.assumeUsed(slot.group(1)));
        } else {
            parameters.assumeUsed(value.text());
        }
    }

    Optional<Written> of(ClauseValue value, ResolvedPath target, Argument.Use use) {
        KeyTemplate written;
        try {
            written = KeyTemplate.of(value.text());
        } catch (IllegalArgumentException e) {
            useParameters(value, scope.parameters());
            scope.report(Problem.BAD_TEMPLATE, value.span(), value.span().text(), String.valueOf(e.getMessage()));
            return Optional.empty();
        }
        List<Model> models = models(target);
        List<KeySlot> slots = new ArrayList<>();
        List<Written> parts = new ArrayList<>();
        for (int i = 0; i < written.slots().size(); i++) {
            int at = i;
            KeySlot slot = written.slots().get(i);
            List<Model> alike = models.stream()
                    .filter(model -> agreesUpTo(at, written, model.template()))
                    .toList();
            scope.parameters().use(slot.attribute(), value.span()).ifPresent(parameter -> {
                Optional<Model> model = alike.stream()
                        .filter(each -> ArgumentCheck.isSame(parameter.type(), valueType(slotTarget(each, at))))
                        .findFirst()
                        .or(() -> alike.stream().findFirst());
                KeySlot built = model.map(each -> each.template().slots().get(at))
                        .map(its -> new KeySlot(slot.attribute(), List.of(), its.width(), its.shards(), its.buckets()))
                        .orElse(slot);
                int width = built.width();
                boolean isBare = slot.isWhole() && slot.width() == 0;
                if (!slot.fields().isEmpty() || (model.isEmpty() && slot.buckets() != null)) {
                    scope.report(
                            Problem.BAD_TEMPLATE,
                            value.span(),
                            value.span().text(),
                            "no type builds this key with " + slot + "; pass its text as a parameter");
                    return;
                } else if (!isBare && !slot.toString().equals(built.toString())) {
                    scope.report(
                            Problem.BAD_TEMPLATE,
                            value.span(),
                            value.span().text(),
                            "the key is built as " + model.orElseThrow().template());
                    return;
                }
                slots.add(built);
                boolean isLast = at == written.slots().size() - 1 && width == 0 && !built.spreads();
                part(
                                parameter,
                                model.map(each -> slotTarget(each, at)),
                                width,
                                isLast && use == Argument.Use.BOUND,
                                value.span())
                        .ifPresent(parts::add);
            });
        }
        return parts.size() == written.slots().size()
                ? Optional.of(new Argument.Template(new KeyTemplate(written.literals(), slots), parts))
                : Optional.empty();
    }

    /** Reports a key or prefix that begins as no type's key does. */
    void checkStart(ClauseValue value, ResolvedPath target) {
        List<Model> models = models(target);
        Matcher slot = SLOT.matcher(value.text());
        String start = slot.find() ? value.text().substring(0, slot.start()) : value.text();
        boolean allKnown = scope.rowTypes().stream()
                .allMatch(type ->
                        type.storage() != null && type.attribute(target.path().root()) == null);
        if (value.kind() == ClauseValue.Kind.TEXT
                && allKnown
                && !models.isEmpty()
                && models.stream()
                        .map(model -> model.template().literals().get(0))
                        .noneMatch(its -> its.startsWith(start) || start.startsWith(its))) {
            String forms = models.stream()
                    .map(model -> "'" + model.template() + "'")
                    .distinct()
                    .collect(Collectors.joining(", "));
            scope.report(
                    Problem.TEMPLATE_FITS_NO_TYPE,
                    value.span(),
                    target,
                    value.span().text(),
                    forms);
        }
    }

    /** Reports a bound whose inclusion or exclusion would miss the keys that continue it. */
    void checkComplete(ClauseValue value, Written bound, ResolvedPath target) {
        if (bound instanceof Argument.Template built) {
            KeyTemplate written = built.template();
            int slots = written.slots().size();
            String end = written.literals().get(slots);
            models(target).stream()
                    .filter(model -> agreesUpTo(slots - 1, written, model.template()))
                    .filter(model -> model.template().literals().get(slots).startsWith(end)
                            && !model.template().literals().equals(written.literals()))
                    .findFirst()
                    .ifPresent(model -> scope.report(
                            Problem.TEMPLATE_STOPS_SHORT,
                            value.span(),
                            value.span().text(),
                            model.template(),
                            model.type().simpleName()));
        }
    }

    private Optional<Written> part(
            DeclaredParameter parameter, Optional<ResolvedPath> member, int width, boolean isBound, Span template) {
        var arguments = new ArgumentCheck(scope);
        String place = "its place in " + template.text();
        if (member.isEmpty()) {
            return width == 0
                    ? arguments.plain(parameter, place, ArgumentCheck.STRING)
                    : arguments.plain(parameter, place, JavaType.Primitive.LONG, JavaType.Primitive.INT);
        }
        ResolvedPath target = member.get();
        if (!scope.types().canReach(target, template)) {
            return Optional.empty();
        }
        boolean ordered = Objects.requireNonNull(target.form()).keepsOrder() && target.stored() == StoredType.S;
        if (isBound && !ordered) {
            scope.report(Problem.UNORDERED_RANGE, template, target, valueType(target), "a range");
            return Optional.empty();
        }
        return arguments.has(parameter, place, valueType(target))
                ? Optional.of(
                        new Argument.Encoded(parameter, target, isBound ? Argument.Use.BOUND : Argument.Use.VALUE))
                : Optional.empty();
    }

    private List<Model> models(ResolvedPath target) {
        List<Model> models = new ArrayList<>();
        for (MappedType type : scope.rowTypes()) {
            if (type.storage() != null && target.path().isTopLevel()) {
                type.storage().derivedKeys().stream()
                        .filter(key -> key.attribute().equals(target.path().root()))
                        .forEach(key -> models.add(new Model(type, key.template())));
            }
        }
        return models;
    }

    private static boolean agreesUpTo(int slot, KeyTemplate written, KeyTemplate model) {
        return slot < model.slots().size()
                && written.literals()
                        .subList(0, slot + 1)
                        .equals(model.literals().subList(0, slot + 1));
    }

    private ResolvedPath slotTarget(Model model, int index) {
        KeySlot slot = model.template().slots().get(index);
        ResolvedPath target = ResolvedPath.of(
                model.type(), Objects.requireNonNull(model.type().attribute(slot.attribute())));
        for (String field : slot.fields()) {
            MappedType holder = scope.model()
                    .get(Objects.requireNonNull(target.form()).core().type());
            Member member = Objects.requireNonNull(holder.attribute(field));
            target = target.then(target.path().field(field), new ResolvedPath.ToMember(holder, member), member.form());
        }
        return target;
    }

    private static JavaType valueType(ResolvedPath target) {
        return Objects.requireNonNull(target.valueForm()).type();
    }
}
