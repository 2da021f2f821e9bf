package dev.dynamogen.compiler.mapping;

import static dev.dynamogen.compiler.mapping.StoredText.require;

import dev.dynamogen.annotation.Version;
import dev.dynamogen.compiler.diagnostic.Problem;
import dev.dynamogen.compiler.javasource.JavaAnnotation;
import dev.dynamogen.compiler.model.Form;
import dev.dynamogen.compiler.model.JavaType;
import dev.dynamogen.compiler.model.Literal;
import dev.dynamogen.compiler.model.ScalarKind;
import dev.dynamogen.internal.expression.Comparison;
import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.Operand;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.plan.AttributeTest;
import dev.dynamogen.internal.syntax.PartiqlParser;
import dev.dynamogen.internal.syntax.RefusedException;
import dev.dynamogen.internal.syntax.Written;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.schema.KeyGuard;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the {@code when} of a {@code @Keys}, and turns it into a condition on what is stored. */
record GuardReader(TypeDraft draft, Function<JavaType, TypeDraft> drafts) {
    /** A lone equality, whose value needs no quotes whatever it holds. */
    private static final Pattern EQUALITY = Pattern.compile("(?s)([^=<>!(]+)=(.*)");

    private static final Pattern JOINED = Pattern.compile("(?is).*\\s(and|or)(\\W.*)?");
    private static final Written NULL = new Written.Scalar(StoredType.NULL, "");

    /** Stops the reading at a member whose fault has been reported. */
    private static final class Reported extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    /** The guard, or null when there is none or it is at fault. */
    @Nullable
    KeyGuard read(JavaAnnotation keys) {
        String text = keys.text("when", "");
        try {
            return text.isEmpty() ? null : new KeyGuard(condition(text));
        } catch (Reported e) {
            return null;
        } catch (RefusedException e) {
            return refuse(keys, text, e.explanation());
        } catch (IllegalArgumentException e) {
            return refuse(keys, text, String.valueOf(e.getMessage()));
        }
    }

    private @Nullable KeyGuard refuse(JavaAnnotation keys, String text, String why) {
        draft.report.add(Problem.BAD_KEYS, keys.spanOf("when"), draft.name(), "cannot test \"" + text + "\": " + why);
        return null;
    }

    private Condition<Written> condition(String text) {
        Matcher lone = EQUALITY.matcher(text);
        if (lone.matches()
                && !JOINED.matcher(text.replaceAll("'[^']*'", "''")).matches()
                && draft.member(lone.group(1).strip()) != null
                && !comparesMembers(lone)) {
            KeySource subject = source(Path.of(lone.group(1).strip()));
            String value = lone.group(2).strip().replaceFirst("^'(.*)'$", "$1");
            return Condition.compare(subject.path(), Comparison.EQ, constant(subject.form(), value));
        }
        return PartiqlParser.condition(text).mapTests(true, (test, positive) -> stored(test.subjectFirst()));
    }

    /** In a lone equality, a word after a string or an enum is its value even where a member has that name. */
    private boolean comparesMembers(Matcher lone) {
        Form form = source(Path.of(lone.group(1).strip())).form();
        return draft.member(lone.group(2).strip().split("\\.", -1)[0]) != null
                && !(form.core() instanceof Form.Enumerated)
                && ScalarKind.of(form.core().type()) != ScalarKind.STRING;
    }

    private Condition<Written> stored(Condition<Written> test) {
        Operand<Written> first = test.operands().get(0);
        require(!(first instanceof Operand.Value<Written>), "each test must begin with a field");
        KeySource subject = source(test.paths().get(0));
        Path path = subject.path();
        StoredType type = subject.form().stored();
        if (test instanceof Condition.Exists<Written> exists) {
            return Condition.compare(path, exists.present() ? Comparison.NE : Comparison.EQ, NULL);
        } else if (test instanceof Condition.HasType<Written> typed) {
            return typed.type() == StoredType.NULL
                    ? Condition.compare(path, Comparison.EQ, NULL)
                    : new Condition.HasType<>(path, typed.type());
        }
        boolean ofSize = first instanceof Operand.Size<Written>;
        String name = subject.member().name();
        require(
                !ofSize || (type != StoredType.N && type != StoredType.BOOL),
                name + " is stored as " + type + ", which has no size; compare its value");
        require(
                !ofSize || type == null || !type.isSet() || subject.member().fallback() == null,
                "an empty set is not stored, and has no size; write " + name + " is null, or is not null");
        require(
                ofSize || !AttributeTest.isRange(test) || subject.form().keepsOrder(),
                name + " is not stored in the order of its values, so it has no ranges; list the values with in (...)");
        Operand<Written> left = ofSize ? new Operand.Size<>(path) : new Operand.Stored<>(path);
        List<Operand<Written>> others = test.operands().stream()
                .skip(1)
                .map(operand -> ofSize ? size(operand) : operand(test, subject, operand))
                .toList();
        if (test instanceof Condition.Compare<Written> c) {
            return new Condition.Compare<>(left, c.operator(), others.get(0));
        } else if (test instanceof Condition.Between<Written>) {
            return new Condition.Between<>(left, others.get(0), others.get(1));
        } else if (test instanceof Condition.In<Written>) {
            return new Condition.In<>(left, others);
        }
        return test instanceof Condition.BeginsWith<Written>
                ? new Condition.BeginsWith<>(left, others.get(0))
                : new Condition.Contains<>(left, others.get(0));
    }

    private static Operand<Written> size(Operand<Written> operand) {
        require(
                operand instanceof Operand.Value<Written> given
                        && given.value() instanceof Written.Scalar scalar
                        && scalar.type() == StoredType.N,
                "compare a size with a number");
        return operand;
    }

    /** A bare word is another member if there is one of that name and type, and otherwise a value. */
    private Operand<Written> operand(Condition<Written> test, KeySource subject, Operand<Written> operand) {
        Form form = subject.form();
        String text;
        if (operand instanceof Operand.Stored<Written> word) {
            if (!word.path().isTopLevel() || draft.member(word.path().root()) != null) {
                KeySource other = source(word.path());
                if (other.form().core().equals(form.core())
                        || (form.stored() == StoredType.N
                                && other.form().core() instanceof Form.Scalar
                                && other.form().stored() == StoredType.N
                                && form.core() instanceof Form.Scalar)) {
                    return new Operand.Stored<>(other.path());
                }
                require(
                        form.core() instanceof Form.Enumerated,
                        subject.member().name() + " is " + form.describe() + ", but "
                                + other.member().name() + " is " + other.form().describe()
                                + "; compare fields of one type and format");
            }
            text = word.path().toString();
        } else if (operand instanceof Operand.Value<Written> given && given.value() instanceof Written.Scalar scalar) {
            require(scalar.type() != StoredType.NULL, "write 'is null' or 'is not null'");
            text = scalar.text();
        } else {
            throw new IllegalArgumentException("compare a field with another field, a string, a number or a boolean");
        }
        if (test instanceof Condition.Contains<Written> && form.core() instanceof Form.SetOf set) {
            return new Operand.Value<>(constant(set.element(), text));
        } else if (test instanceof Condition.Contains<Written> && form.core() instanceof Form.ListOf list) {
            return new Operand.Value<>(constant(list.element(), text));
        } else if (test instanceof Condition.Contains<Written> || test instanceof Condition.BeginsWith<Written>) {
            require(
                    form.stored() == StoredType.S,
                    subject.member().name() + " is stored as " + Objects.toString(form.stored(), "any type")
                            + ", not as a string; compare its whole value");
            return new Operand.Value<>(new Written.Scalar(StoredType.S, text));
        }
        return new Operand.Value<>(constant(form, text));
    }

    private static Written constant(Form form, String text) {
        Literal value = StoredText.of(form, text);
        require(
                Set.of(StoredType.S, StoredType.N, StoredType.BOOL).contains(value.type()),
                "it can only test a string, a number or a boolean");
        return new Written.Scalar(value.type(), value.text());
    }

    private KeySource source(Path written) {
        List<String> names = new ArrayList<>(List.of(written.root()));
        for (Path.Step step : written.steps()) {
            require(step instanceof Path.Field, "it cannot name an element of a list; use contains(...)");
            names.add(((Path.Field) step).name());
        }
        KeySource source = KeySource.of(draft, names, drafts);
        if (source == null) {
            throw new Reported();
        }
        require(!source.root().has(Version.class), "a version changes with every write, so it cannot decide a key");
        require(
                source.path().isTopLevel() || source.member().fallback() == null,
                written
                        + " is nested and has a default, which rows that lack it would not be tested by; test a field of "
                        + draft.name() + " itself");
        return source;
    }
}
