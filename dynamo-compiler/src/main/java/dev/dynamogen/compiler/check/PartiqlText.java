package dev.dynamogen.compiler.check;

import dev.dynamogen.compiler.declaration.AttributePath;
import dev.dynamogen.compiler.declaration.ClauseValue;
import dev.dynamogen.compiler.declaration.WrittenName;
import dev.dynamogen.compiler.diagnostic.Span;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.syntax.PartiqlParser;
import dev.dynamogen.internal.syntax.Positions;
import dev.dynamogen.internal.syntax.Range;
import dev.dynamogen.internal.syntax.Token;
import dev.dynamogen.internal.syntax.Written;
import dev.dynamogen.schema.StoredType;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * The text of a {@code partiql} clause, and the way from the parts of its statement back to it.
 *
 * @param clause what stands between the triple quotes
 */
record PartiqlText(StatementScope scope, Span clause, Positions positions) {

    Span span(Object part) {
        Range range = positions.of(part);
        return clause.file().span(range.start(), range.end());
    }

    /** The place that a path of the statement names; or nothing, with the reason reported. */
    Optional<ResolvedPath> target(Path path) {
        return target(path, span(path));
    }

    /** The same for a path that the text only implies, as a literal does for what is inside it. */
    Optional<ResolvedPath> target(Path path, Span at) {
        List<AttributePath.Step> steps = path.steps().stream()
                .map(step -> step instanceof Path.Field field
                        ? new AttributePath.Step(new WrittenName(field.name(), at), null)
                        : new AttributePath.Step(new WrittenName("", at), ((Path.Element) step).index()))
                .toList();
        return new PathResolver(scope).resolve(new AttributePath(new WrittenName(path.root(), at), steps, at));
    }

    /** A parameter or a scalar, as the other clauses would have it. */
    ClauseValue value(Written leaf) {
        if (leaf instanceof Written.Parameter parameter) {
            return new ClauseValue(ClauseValue.Kind.PLACEHOLDER, Objects.requireNonNull(parameter.name()), span(leaf));
        }
        Written.Scalar scalar = (Written.Scalar) leaf;
        return new ClauseValue(
                scalar.type() == StoredType.S
                        ? ClauseValue.Kind.TEXT
                        : scalar.type() == StoredType.N ? ClauseValue.Kind.NUMBER : ClauseValue.Kind.WORD,
                scalar.text(),
                span(leaf));
    }

    /** The statement without its comments and line breaks, and with a {@code ?} in the place of each of these values that is no parameter. */
    String replacing(Collection<Written> values) {
        Map<Integer, Integer> ends = new HashMap<>();
        values.stream()
                .filter(value -> !(value instanceof Written.Parameter))
                .forEach(value -> ends.put(span(value).start(), span(value).end()));
        StringBuilder text = new StringBuilder();
        int done = clause.start();
        for (Token token : PartiqlParser.LEXER.tokens(clause.file().text(), clause.start(), clause.end())) {
            if (token.start() >= done) {
                text.append(token.start() > done ? " " : "");
                done = ends.getOrDefault(token.start(), token.end());
                text.append(
                        ends.containsKey(token.start())
                                ? "?"
                                : clause.file().span(token.start(), done).text());
            }
        }
        return text.toString().strip().replace("\r\n", "\n");
    }
}
