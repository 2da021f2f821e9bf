package dev.dynamogen.internal.partiql;

import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.plan.ExpressionSize;
import dev.dynamogen.internal.plan.KeyReliance;
import dev.dynamogen.internal.plan.MemberPaths;
import dev.dynamogen.internal.plan.SortKeyPart;
import dev.dynamogen.internal.plan.SortKeys;
import dev.dynamogen.internal.plan.TableOrIndex;
import dev.dynamogen.internal.plan.TypeCondition;
import dev.dynamogen.internal.plan.ValueConditions;
import dev.dynamogen.internal.plan.statement.Branches;
import dev.dynamogen.internal.plan.statement.ItemMatch;
import dev.dynamogen.internal.query.CallValues;
import dev.dynamogen.internal.query.PlanCache;
import dev.dynamogen.internal.query.SortKeySpelling;
import dev.dynamogen.internal.syntax.Statement;
import dev.dynamogen.internal.syntax.StatementText;
import dev.dynamogen.item.ItemType;
import dev.dynamogen.schema.KeyAttribute;
import dev.dynamogen.spi.schema.DerivedKey;
import dev.dynamogen.spi.schema.ItemSchema;
import dev.dynamogen.spi.schema.Spelling;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * A {@code SELECT} about an item type, made to follow values and to find the rows that have no type attribute, as the
 * query builder does. DynamoDB is asked for all the rows that may match, and the client tests them.
 */
public final class TypedRead {
    private final ItemType<?> type;
    private final ItemSchema schema;
    private final TableOrIndex source;
    private final Statement<AttributeValue> written;
    private final CallValues values;

    /** The members of the sort key from the first with several spellings on, which no one text of the key stands for. */
    private final Set<String> unkeyed = new HashSet<>();

    TypedRead(ItemType<?> type, Statement<AttributeValue> written, CallValues values) {
        this.type = type;
        this.schema = type.schema();
        this.source = TableOrIndex.readBy(schema.table(), written);
        this.written = written;
        this.values = values;
        Set<String> tested = written.where().paths().stream().map(Path::root).collect(Collectors.toSet());
        SortKeyPart.of(schema, source).stream()
                .dropWhile(part -> part.spelling() == Spelling.ONE
                        || !tested.contains(part.member().root()))
                .forEach(part -> unkeyed.add(part.member().root()));
    }

    /** The statement as it is meant. It may test members that are stored only inside keys. */
    Statement<AttributeValue> wanted(boolean hideExpired) {
        Map<Boolean, List<Condition<AttributeValue>>> parts = written.where().conjuncts().stream()
                .collect(Collectors.partitioningBy(part -> part.paths().stream().anyMatch(this::isLeftToClient)));

        Statement<AttributeValue> stored = OmittedValues.stored(
                type, written.withWhere(Condition.all(parts.getOrDefault(false, List.of()))), values);
        List<Condition<AttributeValue>> all = new ArrayList<>(stored.where().conjuncts());
        int marked = all.lastIndexOf(TypeCondition.isMarked(schema, AttributeValue::fromS));
        if (marked >= 0 && !source.isKey(all.get(marked).paths().get(0).root())) {
            all.set(marked, TypeCondition.mayBeOwn(schema, AttributeValue::fromS));
        }
        parts.getOrDefault(true, List.of()).forEach(part -> all.add(values.lower(part)));
        String expiry = schema.table().timeToLive();
        if (hideExpired && expiry != null) {
            all.add(values.live(expiry));
        }
        return stored.withWhere(Condition.all(all));
    }

    private boolean isLeftToClient(Path path) {
        DerivedKey partition = schema.derivedKey(source.hashKey().name());
        return unkeyed.contains(path.root())
                && !source.isKey(path.root())
                && (partition == null || !partition.inputs().contains(path.root()));
    }

    /** What is sent for that statement, page by page. */
    SentRead paged(Statement<AttributeValue> wanted) {
        boolean scans = new Branches<>(source, wanted.where(), values).isScan();
        SortKeys<AttributeValue> keys = scans ? null : SortKeys.of(source, values.lower(written.where()), values);
        boolean ranges = keys != null && (!unkeyed.isEmpty() || keys.reliance(false, List.of()) != null);
        Condition<AttributeValue> where = sendable(wanted.where(), ranges, true);
        if (!ExpressionSize.leavesRoom(where)) {
            where = sendable(wanted.where(), ranges, false);
        }
        where = keys != null && ranges ? where.and(keys.condition()) : where;
        Statement.Order order = wanted.options().order().stream()
                .filter(term -> !term.path().root().equals(source.hashKey().name()))
                .findFirst()
                .orElse(null);
        KeyReliance<AttributeValue> reliance = keys == null ? null : keys.reliance(order != null, List.of());
        SortKeySpelling spelling = reliance == null
                ? null
                : new SortKeySpelling(type, source, reliance, order != null && order.descending());
        Condition<AttributeValue> sent = ReadableConditions.of(where, source, values);
        boolean checks = !sent.equals(where)
                || spelling != null
                || !where.equals(wanted.where())
                || values.byValue().needsCheck(wanted.where())
                || TypeCondition.needsKeys(source, scans ? List.of() : List.of(where), values);
        return checks ? checked(wanted, sent, spelling) : SentRead.of(wanted);
    }

    /** What is sent for a statement about a type in a batch or a transaction, where DynamoDB takes a primary key and nothing more. */
    public static SentRead single(BoundPartiql binding, ItemType<?> type, boolean hideExpired) {
        PlanCache.Planned<SentRead> kept = binding.planned(
                hideExpired,
                binding.session().clock().instant(),
                (written, values) -> new TypedRead(type, written, values).single(hideExpired));
        return kept.plan().map(kept.values());
    }

    private SentRead single(boolean hideExpired) {
        Statement<AttributeValue> wanted = wanted(hideExpired);
        ItemMatch<AttributeValue> match = ItemMatch.of(wanted.where(), source::isKey, values);
        if (source.index() != null || !match.namesOneItem(source.table())) {
            throw new IllegalArgumentException(
                    "A SELECT in a batch or a transaction must give its table's whole primary key with =: "
                            + new StatementText<>(wanted, wanted.table()).text());
        }
        return checked(wanted.withOptions(Statement.Options.of(null)), match.keyCondition(), null);
    }

    /**
     * What every row that matches meets.
     *
     * @param ranges whether the sort key gets a range of its own
     * @param filters whether there is room for tests of spellings
     */
    private Condition<AttributeValue> sendable(Condition<AttributeValue> where, boolean ranges, boolean filters) {
        ValueConditions<AttributeValue> byValue = values.byValue();
        KeyAttribute sortKey = source.rangeKey();
        Predicate<Condition<AttributeValue>> isUnsent = test -> test.paths().stream()
                .anyMatch(path -> MemberPaths.isInKey(schema, path.root())
                        || !source.holds(path.root())
                        || (ranges && sortKey != null && path.root().equals(sortKey.name())));
        if (!where.hasTest(isUnsent) && !byValue.concerns(where)) {
            return where;
        }
        return where.mapTests(true, (test, positive) -> {
            if (isUnsent.test(test) || (!filters && byValue.concerns(test))) {
                return Condition.constant(positive);
            }
            Condition<AttributeValue> single = byValue.concerns(test) ? test.subjectFirst() : test;
            return positive
                    ? byValue.widened(single)
                    : byValue.widened(single.negate()).negate();
        });
    }

    private SentRead checked(
            Statement<AttributeValue> wanted, Condition<AttributeValue> sent, @Nullable SortKeySpelling spelling) {
        Set<String> columns = new LinkedHashSet<>();
        SentRead.needed(wanted)
                .forEach(path -> columns.addAll(MemberPaths.sources(schema, source.index(), path.root())));
        if (!wanted.columns().isEmpty()) {
            Stream.concat(source.table().keys().stream(), source.keys().stream())
                    .forEach(key -> columns.add(key.name()));
        }
        List<Path> selected = columns.stream().map(Path::of).toList();
        return new SentRead(wanted.withWhere(sent).withColumns(selected), wanted.columns(), wanted.where(), spelling);
    }
}
