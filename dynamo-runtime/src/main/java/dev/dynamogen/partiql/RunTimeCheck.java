package dev.dynamogen.partiql;

import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.Operand;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.expression.UpdateAction;
import dev.dynamogen.internal.item.StoredFacts;
import dev.dynamogen.internal.plan.MemberPaths;
import dev.dynamogen.internal.plan.TableOrIndex;
import dev.dynamogen.internal.plan.TypeFacts;
import dev.dynamogen.internal.plan.statement.TypedStatement;
import dev.dynamogen.internal.syntax.RefusedException;
import dev.dynamogen.internal.syntax.Statement;
import dev.dynamogen.internal.syntax.Written;
import dev.dynamogen.internal.syntax.WrittenValues;
import dev.dynamogen.internal.value.AttributeValues;
import dev.dynamogen.item.ItemType;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.schema.AttributeSchema;
import dev.dynamogen.spi.schema.ItemSchema;
import dev.dynamogen.spi.schema.TypeMarker;
import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** What the build checks of a declared statement, as far as a schema can show it of one that is made at run time. */
record RunTimeCheck(String text, Statement<Written> statement) {
    /** Each use of a parameter must be a {@code ?} that has a value, and each value must have one. */
    void parameters(List<Written.Parameter> uses, int given) {
        for (Written.Parameter parameter : uses) {
            if (parameter.name() != null) {
                throw refuse(parameter, "only declarations name their parameters; write ?");
            } else if (parameter.index() >= given) {
                throw refuse(parameter, "this ? has no value; " + given + " were given");
            }
        }
        if (given > uses.size()) {
            throw refuse(statement, "the statement has " + uses.size() + " parameters, but " + given + " were given");
        }
    }

    /** Checks the statement against the rules for an item type, which hold whatever its values are. */
    void rules(ItemType<?> type) {
        ItemSchema schema = type.schema();
        Statement.Returning returning = statement.options().returning();
        if (!statement.columns().isEmpty()
                || (returning != null && returning.modified())
                || !TableOrIndex.readBy(schema.table(), statement).holdsAll()) {
            throw refuse(
                    statement,
                    "this gives only a part of a " + schema.typeName()
                            + "; declare the statement, or make it without the type");
        }
        Written unknown = new Written.Parameter(-1, null);
        TypeFacts<Written> facts = new TypeFacts<>(
                schema,
                WrittenValues.MODEL,
                name -> unknown,
                name -> StoredFacts.of(type, Instant.EPOCH).absent().apply(name).nul() == null
                        ? unknown
                        : WrittenValues.MODEL.ofNull());
        for (RefusedException refused : new TypedStatement<>(facts, statement).check()) {
            throw refused;
        }
    }

    /** Refuses an attribute that the type lacks, or that is compared with or given a value of another type. */
    void attributes(ItemSchema schema, Statement<AttributeValue> bound) {
        bound.where().forEachPath(path -> requireKnown(schema, path));
        bound.where().forEachTest(test -> {
            for (Operand<AttributeValue> operand : test.operands()) {
                if (operand instanceof Operand.Stored<AttributeValue> stored && !(test instanceof Condition.Contains)) {
                    test.operands().forEach(other -> requireFit(schema, stored.path(), other));
                }
            }
        });
        for (UpdateAction<AttributeValue> action : bound.actions()) {
            requireKnown(schema, action.path());
            if (action instanceof UpdateAction.Assign<AttributeValue> assign) {
                assign.value().forEachPath(path -> requireKnown(schema, path));
                requireFit(schema, action.path(), assign.value());
            } else if (action instanceof UpdateAction.Add<AttributeValue> add) {
                requireFit(schema, action.path(), new Operand.Value<>(add.value()));
            }
        }
    }

    private void requireKnown(ItemSchema schema, Path path) {
        String name = path.root();
        TypeMarker marker = schema.marker();
        if (Stream.concat(Stream.of(schema), schema.members().stream())
                        .noneMatch(type -> type.attribute(name) != null || type.derivedKey(name) != null)
                && (marker == null || !marker.attribute().equals(name))) {
            String known =
                    schema.attributes().stream().map(AttributeSchema::name).collect(Collectors.joining(", "));
            throw refuse(path, schema.typeName() + " has no attribute " + name + "; it has " + known);
        }
    }

    private void requireFit(ItemSchema schema, Path path, Operand<AttributeValue> operand) {
        AttributeSchema member = MemberPaths.at(schema, path);
        StoredType stored =
                member != null ? member.shape().type() : schema.derivedKey(path.root()) != null ? StoredType.S : null;
        StoredType given = operand instanceof Operand.Value<AttributeValue> value
                ? AttributeValues.MODEL.type(value.value())
                : stored;
        boolean nullable = member != null
                && !member.is(AttributeSchema.Trait.REQUIRED)
                && !schema.table().isKey(path.root());
        if (stored != null && given != stored && !(nullable && given == StoredType.NULL)) {
            throw refuse(path, path + " is stored as " + stored + ", but is given a value of type " + given);
        }
    }

    InvalidStatementException refuse(Object part, String why) {
        return new InvalidStatementException(
                text, statement.positions().of(part).start(), why);
    }
}
