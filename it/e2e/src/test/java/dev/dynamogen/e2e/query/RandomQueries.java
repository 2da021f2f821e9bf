package dev.dynamogen.e2e.query;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynamogen.e2e.query.Field.Twin;
import dev.dynamogen.query.PartialRow;
import dev.dynamogen.query.Query;
import dev.dynamogen.result.Page;
import dev.dynamogen.table.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/**
 * Asks a table random questions on every plan that may answer them, and compares with filtering a list.
 *
 * @param keys sets of members that tend to be asked about together: the first by equality, as a partition key needs
 * @param extras conditions beyond those on ordered members
 * @param <T> the item type
 */
record RandomQueries<T>(
        Table<T> table,
        List<T> rows,
        List<String> indexes,
        List<List<Field<T, ?>>> keys,
        List<Twin<T>> extras,
        Random random) {
    private record Asked<T>(Query<T> query, List<T> matching, Comparator<T> order, int limit) {}

    /** Asks so many questions, and gives the lines of every plan that answered. */
    Set<String> ask(int questions) {
        Set<String> plans = new HashSet<>();
        for (int i = 0; i < questions; i++) {
            Asked<T> asked = question();
            List<Query<T>> routes = new ArrayList<>(List.of(asked.query, asked.query.scan(), asked.query.useIndex("")));
            indexes.stream()
                    .filter(index -> isEligible(asked.query, index))
                    .forEach(index -> routes.add(asked.query.useIndex(index)));
            Set<String> seen = new HashSet<>();
            for (Query<T> route : routes) {
                List<String> plan = route.explain()
                        .lines()
                        .filter(line -> !line.startsWith(" "))
                        .toList();
                if (seen.add(plan.toString())) {
                    plans.addAll(plan);
                    check(asked, random.nextInt(3) == 0 ? route.requestSize(3 + random.nextInt(9)) : route);
                }
            }
        }
        return plans;
    }

    /** Deletes by a random condition, which must take the matching rows and no others. */
    void delete() {
        Twin<T> condition = condition(Field.pick(random, keys));
        List<T> gone = rows.stream().filter(condition.java()).toList();
        Query<T> query = table.where(condition.where());
        assertThat(query.deleteAll()).as(query.explain()).isEqualTo(gone.size());
        assertThat(table.all().scan().getAll())
                .as(query.explain())
                .containsExactlyInAnyOrderElementsOf(
                        rows.stream().filter(condition.java().negate()).toList());
        table.storeAll(gone);
    }

    private static boolean isEligible(Query<?> query, String index) {
        try {
            return query.useIndex(index).selectedIndex().isPresent();
        } catch (IllegalArgumentException couldLackRows) {
            assertThat(couldLackRows).hasMessageContaining("cannot use index " + index);
            return false;
        }
    }

    private Asked<T> question() {
        List<Field<T, ?>> key = Field.pick(random, keys);
        Twin<T> condition = condition(key);
        Query<T> query = table.where(condition.where());
        Comparator<T> order = Comparator.comparing(row -> 0);
        for (int sorts = random.nextInt(5) / 2; sorts > 0; sorts--) {
            Field<T, ?> by = random.nextInt(3) > 0 ? key.get(Math.max(0, key.size() - sorts)) : anyField();
            boolean descending = random.nextBoolean();
            query = query.orderBy(
                    descending ? by.attribute().desc() : by.attribute().asc());
            order = order.thenComparing(by.order(descending));
        }
        int limit = random.nextInt(3) == 0 ? 1 + random.nextInt(12) : Integer.MAX_VALUE;
        return new Asked<>(
                limit == Integer.MAX_VALUE ? query : query.limit(limit),
                rows.stream().filter(condition.java()).sorted(order).toList(),
                order,
                limit);
    }

    private Twin<T> condition(List<Field<T, ?>> key) {
        Twin<T> condition = key.get(0).equality(random);
        for (int i = 1; i < key.size(); i++) {
            if (i < key.size() - 1 && random.nextInt(4) > 0) {
                condition = condition.and(key.get(i).equality(random));
            } else if (random.nextInt(5) > 0) {
                condition = condition.and(key.get(i).test(random));
            }
        }
        return random.nextBoolean() ? condition : condition.and(tree(2));
    }

    private Twin<T> tree(int depth) {
        return switch (random.nextInt(depth == 0 ? 3 : 7)) {
            case 0, 1 -> anyField().test(random);
            case 2 -> extras.isEmpty() ? tree(0) : Field.pick(random, extras);
            case 3 -> tree(depth - 1).and(tree(depth - 1));
            case 4 -> tree(depth - 1).not();
            default -> tree(depth - 1).or(tree(depth - 1));
        };
    }

    private Field<T, ?> anyField() {
        return Field.pick(random, Field.pick(random, keys));
    }

    private void check(Asked<T> asked, Query<T> query) {
        String plan = query.explain();
        int expected = Math.min(asked.limit, asked.matching.size());
        agrees(asked, random.nextInt(4) == 0 ? query.async().getAll().join() : query.getAll(), expected, plan);
        switch (random.nextInt(4)) {
            case 0 -> assertThat(query.count()).as(plan).isEqualTo(expected);
            case 1 -> agrees(asked, query.getFirst().stream().toList(), Math.min(1, expected), plan);
            case 2 -> selects(asked, query, expected, plan);
            default -> agrees(asked, query.stream().toList(), expected, plan);
        }
        int size = 1 + random.nextInt(8);
        try {
            agrees(asked, walk(query, size, plan), expected, plan);
        } catch (IllegalArgumentException unordered) {
            assertThat(unordered).hasMessageContaining("No index gives this query the order");
            assertThat(plan).contains("sort in memory");
        }
    }

    private void selects(Asked<T> asked, Query<T> query, int expected, String plan) {
        Field<T, ?> field = anyField();
        List<PartialRow<T>> partial = query.select(field.attribute()).getAll();
        assertThat(partial).as(plan).hasSize(expected);
        if (expected == asked.matching.size()) {
            assertThat(partial.stream().map(row -> String.valueOf((Object) row.get(field.attribute()))))
                    .as(plan)
                    .containsExactlyInAnyOrderElementsOf(asked.matching.stream()
                            .map(row -> String.valueOf((Object) field.getter().apply(row)))
                            .toList());
        }
    }

    private List<T> walk(Query<T> query, int size, String plan) {
        Page<T> page = query.page(size);
        List<T> all = new ArrayList<>(page.items());
        while (page.cursor().isPresent()) {
            assertThat(page.items()).as(plan).hasSize(size);
            assertThat(page.lastEvaluatedKey()).as(plan).isPresent();
            assertThat(all.size()).as(plan).isLessThanOrEqualTo(rows.size());
            page = query.after(page.cursor().orElseThrow()).page(size);
            all.addAll(page.items());
        }
        return all;
    }

    /** Rows that the order does not tell apart may come either way round, and a limit may keep any of them. */
    private void agrees(Asked<T> asked, List<T> actual, int expected, String plan) {
        assertThat(actual).as(plan).hasSize(expected).doesNotHaveDuplicates().isSubsetOf(asked.matching);
        for (int i = 0; i < expected; i++) {
            assertThat(asked.order.compare(actual.get(i), asked.matching.get(i)))
                    .as("row %d of %s%n%s", i, actual, plan)
                    .isZero();
        }
    }
}
