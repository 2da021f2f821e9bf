package dev.dynamogen.compiler.mapping;

import dev.dynamogen.annotation.Projection;
import dev.dynamogen.compiler.diagnostic.Problem;
import dev.dynamogen.compiler.diagnostic.Span;
import dev.dynamogen.compiler.javasource.JavaAnnotation;
import dev.dynamogen.internal.schema.Limits;
import dev.dynamogen.schema.IndexDefinition;
import dev.dynamogen.schema.KeyAttribute;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An {@code @Index} with its attributes by name, before their types are known. */
record DeclaredIndex(
        JavaAnnotation annotation,
        String name,
        boolean local,
        List<String> partitionKey,
        List<String> sortKey,
        List<String> include) {
    /** The API's limits on {@code NonKeyAttributes}: for one index, and for all those of a table. */
    private static final int MOST_INCLUDED = 20;

    private static final int MOST_INCLUDED_IN_TABLE = 100;

    /** The indexes of a table with these key attributes. Those at fault are reported, and kept so that references to them resolve. */
    static List<DeclaredIndex> of(
            List<JavaAnnotation> annotations, List<String> tableKeys, String subject, TypeDiagnostics report) {
        List<DeclaredIndex> indexes = new ArrayList<>();
        for (JavaAnnotation annotation : annotations) {
            boolean local = annotation.flag("local");
            List<String> partitionKey =
                    local && annotation.texts("partitionKey").isEmpty()
                            ? tableKeys.subList(0, 1)
                            : annotation.texts("partitionKey");
            DeclaredIndex index = new DeclaredIndex(
                    annotation,
                    annotation.text("name", ""),
                    local,
                    partitionKey,
                    annotation.texts("sortKey"),
                    annotation.texts("include"));
            StoredNames.checkResource(index.name, "an index", subject, annotation.spanOf("name"), report);
            Stream.of(index.keyFault(tableKeys), index.projectionFault(), index.countFault(indexes))
                    .filter(Objects::nonNull)
                    .forEach(fault -> report.add(Problem.BAD_INDEX, annotation.span(), index.name, subject, fault));
            indexes.add(index);
        }
        return indexes;
    }

    List<String> keys() {
        return Stream.concat(partitionKey.stream(), sortKey.stream()).toList();
    }

    /** Where the annotation names an attribute. */
    Span spanOf(String attribute) {
        return annotation.spanOf(
                partitionKey.contains(attribute)
                        ? "partitionKey"
                        : sortKey.contains(attribute) ? "sortKey" : "include");
    }

    IndexDefinition define(Function<String, KeyAttribute> keys) {
        Projection holds = include.isEmpty() ? projection() : Projection.INCLUDE;
        return new IndexDefinition(
                name,
                local,
                partitionKey.stream().map(keys).toList(),
                sortKey.stream().map(keys).toList(),
                holds,
                include);
    }

    private Projection projection() {
        return Projection.valueOf(annotation.text("projection", Projection.ALL.name()));
    }

    private @Nullable String keyFault(List<String> tableKeys) {
        if (partitionKey.isEmpty()) {
            return "has no partition key; give it one"
                    + (tableKeys.size() > 1 && sortKey.size() == 1 ? ", or write local = true" : "");
        } else if (local && tableKeys.size() == 1) {
            return "is local, which needs a table with a sort key; remove local = true, and give it a partition key";
        } else if (local && !partitionKey.equals(tableKeys.subList(0, 1))) {
            return "is local, so its partition key is the table's, '" + tableKeys.get(0) + "'; leave it out";
        } else if (local && (sortKey.size() != 1 || tableKeys.contains(sortKey.get(0)))) {
            return "is local, so it needs exactly one sort key, other than the table's keys";
        } else if (Math.max(partitionKey.size(), sortKey.size()) > Limits.INDEX_KEY_ATTRIBUTES) {
            return "has too many key attributes; DynamoDB allows " + Limits.INDEX_KEY_ATTRIBUTES
                    + " in each of the two keys";
        }
        return Set.copyOf(keys()).size() < keys().size() ? "has one attribute twice in its key; remove one" : null;
    }

    private @Nullable String projectionFault() {
        if (include.isEmpty()) {
            return projection() == Projection.INCLUDE
                    ? "has Projection.INCLUDE but includes nothing; list the attributes in include"
                    : null;
        } else if (annotation.has("projection") && projection() != Projection.INCLUDE) {
            return "has include, which contradicts Projection." + projection() + "; remove one";
        } else if (include.size() > MOST_INCLUDED) {
            return "includes more than " + MOST_INCLUDED + " attributes, which DynamoDB refuses; use Projection.ALL";
        }
        return Set.copyOf(include).size() < include.size() ? "includes one attribute twice; remove one" : null;
    }

    private @Nullable String countFault(List<DeclaredIndex> earlier) {
        int most = local ? Limits.LOCAL_INDEXES : Limits.GLOBAL_INDEXES;
        int included = earlier.stream().mapToInt(index -> index.include.size()).sum();
        if (earlier.stream().anyMatch(index -> index.name.equals(name))) {
            return "is declared twice; rename one";
        } else if (earlier.stream().filter(index -> index.local == local).count() == most) {
            return "is one too many; DynamoDB allows " + most + (local ? " local" : " global") + " indexes";
        }
        boolean passes = included <= MOST_INCLUDED_IN_TABLE && included + include.size() > MOST_INCLUDED_IN_TABLE;
        return passes
                ? "brings the table's included attributes past " + MOST_INCLUDED_IN_TABLE
                        + ", which DynamoDB refuses; use Projection.ALL"
                : null;
    }
}
