package dev.dynamogen.internal.plan;

import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.schema.Limits;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.schema.ItemSchema;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Splits what the key condition leaves over into DynamoDB's filter and the client's check.
 *
 * @param <V> the type of the values
 */
public final class FilterSplit<V> {
    private final ItemSchema schema;
    private final TableOrIndex target;
    private final boolean scans;
    private final List<Condition<V>> filter = new ArrayList<>();
    private final List<Condition<V>> check = new ArrayList<>();

    /** Splits the parts, of which {@code live} speaks of what is stored, not of values. */
    FilterSplit(TableOrIndex target, boolean scans, List<Condition<V>> parts, Condition<V> live, PlanValues<V> values) {
        ValueConditions<V> byValue = new ValueConditions<>(values);
        this.schema = values.schema();
        this.target = target;
        this.scans = scans;
        int room = Limits.EXPRESSION_BYTES;
        for (Condition<V> part : parts) {
            if (isImpliedByKey(target, part)) {
                continue;
            }
            boolean spelled = !part.equals(live) && byValue.concerns(part);
            Condition<V> sent = !fitsFilter(part) || ExpressionSize.bound(part) > room
                    ? Condition.always()
                    : ExpressionSize.withShortChoices(spelled ? byValue.widened(part) : part);
            long size = ExpressionSize.bound(sent);
            boolean filters = size <= room && !sent.isAlways() && !sent.isNever();
            if (filters) {
                filter.add(sent);
                room -= (int) size;
            }
            if (!filters || (spelled && byValue.needsCheck(part))) {
                check.add(part);
            }
        }
    }

    /** Whether the part holds because the target's keys are there, as they are in each of its rows. */
    public static <V> boolean isImpliedByKey(TableOrIndex target, Condition<V> part) {
        return part.mapTests(true, (test, positive) -> {
                    if (test instanceof Condition.Exists<V> c
                            && c.path().isTopLevel()
                            && target.isKey(c.path().root())) {
                        return Condition.constant(c.present());
                    }
                    return test instanceof Condition.HasType<V> c
                                    && c.type() == StoredType.NULL
                                    && c.path().isTopLevel()
                                    && target.isKey(c.path().root())
                            ? Condition.never()
                            : test;
                })
                .isAlways();
    }

    private boolean fitsFilter(Condition<V> part) {
        for (Path path : part.paths()) {
            String root = path.root();
            if ((!scans && target.isKey(root)) || MemberPaths.isInKey(schema, root) || !isProjected(root)) {
                return false;
            }
        }
        return !part.hasTest(test -> MemberPaths.isUnorderedRange(schema, test));
    }

    Condition<V> filter() {
        return Condition.all(filter);
    }

    Condition<V> check() {
        return Condition.all(check);
    }

    /** Whether the target's rows hold all that the client needs of them. */
    boolean isProjected(@Nullable Set<String> needs, List<Ordering> order) {
        if (target.holdsAll()) {
            return true;
        }
        return needs != null
                && needs.stream().allMatch(this::isProjected)
                && check().paths().stream().allMatch(path -> isProjected(path.root()))
                && order.stream().allMatch(by -> isProjected(by.path().root()));
    }

    private boolean isProjected(String member) {
        return MemberPaths.sources(schema, target.index(), member).stream().allMatch(target::holds);
    }
}
