package dev.dynamogen.internal.plan.statement;

import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.Operand;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.plan.AttributeTest;
import dev.dynamogen.internal.plan.ItemRules;
import dev.dynamogen.internal.plan.MemberPaths;
import dev.dynamogen.internal.plan.TableOrIndex;
import dev.dynamogen.internal.plan.TypeCondition;
import dev.dynamogen.internal.plan.TypeFacts;
import dev.dynamogen.internal.plan.UnfitUpdateException;
import dev.dynamogen.internal.syntax.Range;
import dev.dynamogen.internal.syntax.Refusal;
import dev.dynamogen.internal.syntax.RefusedException;
import dev.dynamogen.internal.syntax.Statement;
import dev.dynamogen.internal.syntax.Statement.Verb;
import dev.dynamogen.schema.IndexDefinition;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.schema.AttributeSchema;
import dev.dynamogen.spi.schema.AttributeSchema.Trait;
import dev.dynamogen.spi.schema.DerivedKey;
import dev.dynamogen.spi.schema.ItemSchema;
import dev.dynamogen.spi.schema.TypeMarker;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/**
 * A statement about an item type, turned into one about what is stored: with the keys that the members stand in, the
 * type attribute, the version and the timestamps.
 *
 * @param <V> the type of the values
 */
public final class TypedStatement<V> {
    private final TypeFacts<V> type;
    private final ItemSchema schema;
    private final Statement<V> written;
    private final TableOrIndex source;
    private final MemberKeys<V> keys;

    /** The statement as it is written, about this type. */
    public TypedStatement(TypeFacts<V> type, Statement<V> written) {
        this.type = type;
        this.schema = type.schema();
        this.written = written;
        this.source = TableOrIndex.readBy(schema.table(), written);
        this.keys = new MemberKeys<>(type, source, written.positions());
    }

    /** Every reason that DynamoDB, or the type, gives to refuse the statement. */
    public List<RefusedException> check() {
        List<RefusedException> refusals = new ArrayList<>();
        try {
            Statement<V> keyed = keyed();
            refusals.addAll(StatementRules.check(keyed, schema.table(), type.values()));
            boolean isSound = refusals.isEmpty();
            written.where().forEachTest(test -> checkRanges(test, refusals));
            if (isSound) {
                checkRead(keyed, refusals);
                refusals.addAll(StatementRules.check(marked(completed(keyed)), schema.table(), type.values()));
            }

        } catch (RefusedException e) {
            refusals.add(e);
        } catch (IllegalArgumentException e) {
            String why = String.valueOf(e.getMessage());
            Range range = written.positions()
                    .of(
                            e instanceof UnfitUpdateException unfit
                                    ? unfit.path()
                                    : new ManagedWrites<>(type, written).culprit());
            refusals.add(Refusal.UNFIT_WRITE.at(
                    range, why.replaceFirst("^An ", "an ").replaceFirst("^This ", "this ")));
        }
        Set<Range> places = new HashSet<>();
        return refusals.stream().filter(refusal -> places.add(refusal.range)).toList();
    }

    /**
     * The statement to send, once it has passed {@link #check}.
     *
     * @throws IllegalArgumentException when a value that was not known then cannot be stored
     */
    public Statement<V> stored() {
        return marked(completed(keyed()));
    }

    private Statement<V> keyed() {
        if (!schema.members().isEmpty() && !written.actions().isEmpty()) {
            throw Refusal.SEALED_TYPE.at(written.positions().of(written), written.verb(), schema.typeName());
        } else if (written.verb() == Verb.INSERT) {
            return written.withActions(new ManagedWrites<>(type, written).withPrimaryKey());
        } else if (schema.derivedKeys().isEmpty() || (written.index() != null && source.index() == null)) {
            return written;
        }
        List<Path> columns = written.columns().stream()
                .flatMap(column -> MemberPaths.isInKey(schema, column.root())
                        ? MemberPaths.sources(schema, source.index(), column.root()).stream()
                                .map(Path::of)
                        : Stream.of(column))
                .distinct()
                .toList();
        List<Statement.Order> order =
                written.options().order().stream().map(this::byKey).toList();
        return written.withWhere(keys.lower(written.where()))
                .withColumns(columns)
                .withOptions(written.options().withOrder(order));
    }

    private Statement.Order byKey(Statement.Order term) {
        DerivedKey key = source.isKey(term.path().root())
                ? null
                : keys.soleKey(term.path().root(), true);
        return key == null || !source.isKey(key.attribute())
                ? term
                : new Statement.Order(Path.of(key.attribute()), term.descending());
    }

    private Statement<V> completed(Statement<V> keyed) {
        return switch (keyed.verb()) {
            case INSERT -> keyed.withActions(new ManagedWrites<>(type, keyed).insert());
            case UPDATE -> keyed.withActions(new ManagedWrites<>(type, keyed).update());
            default -> keyed;
        };
    }

    private Statement<V> marked(Statement<V> statement) {
        Condition<V> where = schema.attributeWith(Trait.VERSION) == null
                ? statement.where()
                : Condition.all(statement.where().conjuncts().stream()
                        .map(this::versionZero)
                        .toList());
        if (statement.verb() == Verb.SELECT) {
            where = where.and(TypeCondition.isMarked(schema, type.values()::ofString));
        } else if (statement.verb() != Verb.INSERT) {
            where = where.and(TypeCondition.mayBeOwn(schema, type.values()::ofString));
        }
        return statement.withWhere(where);
    }

    /** Version 0 means that none is stored yet. */
    private Condition<V> versionZero(Condition<V> condition) {
        AttributeTest<V> test = AttributeTest.ofKey(condition);
        AttributeSchema member =
                test != null && test.isEquality() ? schema.attribute(test.path().root()) : null;
        return test != null && member != null && member.is(Trait.VERSION)
                ? ItemRules.versionIs(test.path(), test.value(), type.values())
                : condition;
    }

    private void checkRanges(Condition<V> condition, List<RefusedException> refusals) {

        if (AttributeTest.isRange(condition)) {
            condition.operands().stream()
                    .filter(Operand.Stored.class::isInstance)
                    .forEach(operand -> operand.forEachPath(path -> checkOrdered(path, refusals)));
        }
    }

    private void checkOrdered(Path path, List<RefusedException> refusals) {
        AttributeSchema member = MemberPaths.at(schema, path);
        StoredType stored = member == null ? null : member.shape().type();
        if (member != null && stored != null && !member.shape().keepsOrder()) {
            Refusal why = stored.isScalar() ? Refusal.UNORDERED_FORMAT : Refusal.UNORDERED_TYPE;
            refusals.add(why.at(written.positions().of(path), path, stored));
        }
    }

    private void checkRead(Statement<V> keyed, List<RefusedException> refusals) {
        List<Statement.Order> order = keyed.options().order();
        order.forEach(term -> checkOrdered(term.path(), refusals));
        String partitionKey = source.hashKey().name();
        if (!order.isEmpty()
                && !order.get(0).path().root().equals(partitionKey)
                && new Branches<>(source, keyed.where(), type.values())
                                .partitions()
                                .size()
                        > 1) {
            refusals.add(Refusal.ORDER_ACROSS_PARTITIONS.at(
                    written.positions().of(order.get(0).path()), partitionKey));
        }
        IndexDefinition index = source.index();
        if (index == null) {
            return;
        }
        BiConsumer<String, Object> needed = (attribute, part) -> {
            if (!source.holds(attribute)) {
                Refusal why = part instanceof Path ? Refusal.NOT_IN_INDEX : Refusal.UPKEEP_NOT_IN_INDEX;
                refusals.add(why.at(written.positions().of(part), index.name(), attribute, schema.typeName()));
            }
        };
        // A scan of an index takes a test of what the index lacks, and then silently matches nothing.
        keyed.where().forEachPath(path -> needed.accept(path.root(), path));
        TypeMarker marker = schema.marker();
        Stream.of(schema.table().timeToLive(), marker == null || marker.value() == null ? null : marker.attribute())
                .filter(Objects::nonNull)
                .forEach(attribute -> needed.accept(attribute, Objects.requireNonNull(written.index())));
    }
}
