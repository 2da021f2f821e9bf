package dev.dynamogen.compiler.plan;

import dev.dynamogen.compiler.plan.KeyViolation.Rule;
import dev.dynamogen.internal.expression.Comparison;
import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.plan.AttributeTest;
import dev.dynamogen.internal.plan.KeyOrder;
import dev.dynamogen.internal.plan.MemberPaths;
import dev.dynamogen.internal.plan.SortKeyPart;
import dev.dynamogen.internal.plan.TableOrIndex;
import dev.dynamogen.internal.syntax.Written;
import dev.dynamogen.schema.KeyAttribute;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.schema.DerivedKey;
import dev.dynamogen.spi.schema.ItemSchema;
import dev.dynamogen.spi.schema.KeySlot;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks a declared key clause against the table or one index. */
final class KeyClause {
    private final ItemSchema schema;
    private final TableOrIndex target;
    private final List<Condition<Written>> predicates;
    private final List<String> names = new ArrayList<>();
    private final List<String> partition;
    private final List<String> sort;

    /** The members that the partition key has only a time bucket of, and those that it has only a shard of. */
    private final Set<String> bucketed = new LinkedHashSet<>();

    private final Set<String> sharded = new LinkedHashSet<>();

    private final List<KeyViolation> violations = new ArrayList<>();

    KeyClause(ItemSchema schema, TableOrIndex target, List<Condition<Written>> predicates) {
        this.schema = schema;
        this.target = target;
        this.predicates = predicates;
        for (Condition<Written> predicate : predicates) {
            List<String> paths = new ArrayList<>();
            predicate.forEachPath(path -> paths.add(path.toString()));
            names.add(paths.isEmpty() ? "" : paths.get(0));
        }
        partition = members(target.partitionKey());
        target.partitionKey().stream()
                .filter(key -> !names.contains(key.name()))
                .flatMap(key -> Stream.ofNullable(schema.derivedKey(key.name())))
                .flatMap(key -> key.template().slots().stream())
                .collect(Collectors.groupingBy(slot -> slot.path().toString()))
                .forEach((member, slots) -> {
                    if (slots.stream().allMatch(KeySlot::spreads)) {
                        (slots.stream().anyMatch(slot -> slot.buckets() != null) ? bucketed : sharded).add(member);
                    }
                });
        partition.removeAll(bucketed);
        partition.removeAll(sharded);
        sort = members(target.sortKey());
        sort.removeAll(partition);
        checkNames();
        checkPartition();
        bucketed.forEach(this::checkBuckets);
        sharded.forEach(this::checkShard);
        checkSort();
    }

    /** What the clause must speak of to fix the key: an attribute itself, or the members that it is built from. */
    private List<String> members(List<KeyAttribute> key) {
        Set<String> members = new LinkedHashSet<>();
        for (KeyAttribute attribute : key) {
            DerivedKey derived = schema.derivedKey(attribute.name());
            if (derived == null || names.contains(attribute.name())) {
                members.add(attribute.name());
            } else {
                derived.template()
                        .slots()
                        .forEach(slot -> members.add(slot.path().toString()));
            }
        }
        return new ArrayList<>(members);
    }

    private void checkNames() {
        for (int i = 0; i < names.size(); i++) {
            String name = names.get(i);
            if (!keyNames().contains(name)) {
                report(
                        Rule.NOT_A_KEY,
                        i,
                        "'" + name + "' is not a key of " + target + ", whose key is " + String.join(", ", keyNames())
                                + "; move it to a 'filter' clause");
            }
        }
    }

    private List<String> keyNames() {
        return Stream.of(partition, bucketed, sharded, sort)
                .flatMap(Collection::stream)
                .distinct()
                .toList();
    }

    private void checkPartition() {
        boolean strays = !violations.isEmpty();
        for (String member : partition) {
            int at = names.indexOf(member);
            String wanted = "'" + member + " = {...}'";
            if (at < 0) {
                if (!strays) {
                    violations.add(new KeyViolation(
                            Rule.PARTITION_KEY,
                            names.isEmpty() ? -1 : 0,
                            member,
                            "the key clause must start with the partition key of " + target + ": write " + wanted
                                    + " first"));
                }
            } else if (!AttributeTest.is(predicates.get(at), Comparison.EQ) || !isKeyForm(predicates.get(at))) {
                report(
                        Rule.PARTITION_KEY,
                        at,
                        "the partition key '" + member + "' can only be tested for equality with a value: write "
                                + wanted);
            } else if (names.subList(0, at).stream().anyMatch(sort::contains)) {
                report(Rule.PARTITION_KEY, at, "the partition key '" + member + "' must come first in the key clause");
            } else if (names.lastIndexOf(member) != at) {
                report(
                        Rule.PARTITION_KEY,
                        names.lastIndexOf(member),
                        "the partition key '" + member + "' is tested twice; keep one " + wanted);
            }
        }
    }

    private List<AttributeTest<Written>> tests(String member) {
        return IntStream.range(0, names.size())
                .filter(i -> names.get(i).equals(member) && isKeyForm(predicates.get(i)))
                .mapToObj(i -> Objects.requireNonNull(AttributeTest.of(predicates.get(i))))
                .toList();
    }

    private void checkBuckets(String member) {
        List<AttributeTest<Written>> tests = tests(member);
        boolean closed = tests.size() == Collections.frequency(names, member)
                && tests.stream().noneMatch(AttributeTest::isPrefix)
                && tests.stream().filter(test -> test.low() != null).count() == 1
                && tests.stream().filter(test -> test.high() != null).count() == 1;
        if (!closed && (names.contains(member) || violations.isEmpty())) {
            violations.add(new KeyViolation(
                    Rule.PARTITION_KEY,
                    names.indexOf(member),
                    member,
                    target + " has a partition for each time bucket of '" + member
                            + "', so the key clause needs both ends of its range: write '" + member
                            + " between {from} and {to}'"));
        }
    }

    private void checkShard(String member) {
        if (names.contains(member) && !sort.contains(member) && !picksShard(member)) {
            report(
                    Rule.PARTITION_KEY,
                    names.lastIndexOf(member),
                    "only '" + member + " = {...}' tells the shard of " + target
                            + "; move other tests to a 'filter' clause, and every shard is read");
        }
    }

    private boolean picksShard(String member) {
        return sharded.contains(member)
                && Collections.frequency(names, member) == 1
                && tests(member).stream().anyMatch(AttributeTest::isEquality);
    }

    private void checkSort() {
        String open = null;
        for (String member : sort) {
            int at = names.indexOf(member);
            if (at >= 0 && !bucketed.contains(member) && !picksShard(member)) {
                checkSortPredicate(member, at, open);
            }
            if (open == null && (at < 0 || !AttributeTest.is(predicates.get(at), Comparison.EQ))) {
                open = member;
            }
        }
    }

    private void checkSortPredicate(String member, int at, @Nullable String open) {
        Condition<Written> predicate = predicates.get(at);
        if (names.lastIndexOf(member) != at) {
            report(
                    Rule.SORT_KEY,
                    names.lastIndexOf(member),
                    "the sort key '" + member + "' can have only one condition; for a range write '" + member
                            + " between {low} and {high}'");
        } else if (!isKeyForm(predicate)) {
            report(
                    Rule.SORT_KEY,
                    at,
                    "the sort key '" + member
                            + "' takes =, <, <=, >, >=, between or begins_with, with a value; use the query builder for other tests");
        } else if (open != null) {
            report(
                    Rule.SORT_KEY,
                    at,
                    "'" + member + "' follows '" + open + "' in the sort key of " + target + ", so the clause needs '"
                            + open + " = {...}' too");
        } else if (MemberPaths.isUnorderedRange(schema, predicate)
                || (AttributeTest.isRange(predicate) && isUnpadded(member))) {
            report(
                    Rule.NO_ORDER,
                    at,
                    KeyOrder.unordered(member)
                            + ", so the key cannot give a range of it; store it in a format that sorts as its values do, or use the query builder, which checks each row");
        }
    }

    static boolean isKeyForm(Condition<Written> predicate) {
        AttributeTest<Written> test = AttributeTest.of(predicate);
        return test != null
                && test.values().stream()
                        .noneMatch(value -> value instanceof Written.Scalar scalar && scalar.type() == StoredType.NULL)
                && (AttributeTest.is(predicate, Comparison.EQ)
                        || AttributeTest.isRange(predicate)
                        || predicate instanceof Condition.BeginsWith<Written>);
    }

    private boolean isUnpadded(String member) {
        return SortKeyPart.of(schema, target).stream()
                .anyMatch(part -> part.member().toString().equals(member)
                        && !part.keepsOrder()
                        && part.keySlot().buckets() == null
                        && !MemberPaths.isOrderedText(schema, part.member()));
    }

    private void report(Rule rule, int predicate, String message) {
        violations.add(new KeyViolation(rule, predicate, names.get(predicate), message));
    }

    List<KeyViolation> violations() {
        return violations;
    }

    /** How far the clause is from fitting: a partition key that it does not mention weighs most. */
    int distance() {
        return violations.size()
                + (names.containsAll(partition)
                                && names.containsAll(bucketed)
                                && (!partition.isEmpty()
                                        || sharded.isEmpty()
                                        || names.stream().anyMatch(keyNames()::contains))
                        ? 0
                        : names.size() + 1);
    }
}
