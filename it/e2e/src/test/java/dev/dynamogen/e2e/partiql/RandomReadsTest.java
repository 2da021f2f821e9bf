package dev.dynamogen.e2e.partiql;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynamogen.e2e.partiql.Sounding.Spot;
import dev.dynamogen.partiql.InvalidStatementException;
import dev.dynamogen.partiql.PartiqlRead;
import dev.dynamogen.query.QueryOptions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** However a read has to be widened for DynamoDB, it gives the rows that plain Java picks from the same list. */
class RandomReadsTest extends OnSoundings {
    private record Clause(String text, Predicate<Sounding> holds) {}

    private final Random random = new Random(Long.getLong("seed", 1));
    private final List<Object> parameters = new ArrayList<>();

    @Test
    void everyReadGivesWhatJavaFilteringGives() {
        List<Sounding> all =
                LongStream.rangeClosed(1, 9).mapToObj(OnSoundings::sounding).toList();
        int ran = 0;
        for (int round = 0; round < 600; round++) {
            parameters.clear();
            List<String> sensors = List.of(sensor(), sensor());
            parameters.addAll(sensors);
            Clause clause = clause(3);
            int limit = 1 + random.nextInt(12);
            boolean descending = random.nextBoolean();
            String text = "SELECT * FROM sounding WHERE sensor IN [?, ?] AND " + clause.text() + " ORDER BY sensor, at"
                    + (descending ? " DESC" : "") + " LIMIT " + limit;
            PartiqlRead<Sounding> read;
            try {
                read = db.partiql()
                        .select(SoundingTable.TYPE, text, parameters.toArray())
                        .with(QueryOptions.defaults().pageSize(1 + random.nextInt(5)));
            } catch (InvalidStatementException refusedWhateverItsValues) {
                continue;
            }
            Comparator<Sounding> order = Comparator.comparingLong(Sounding::at);
            List<Sounding> expected = all.stream()
                    .filter(row -> sensors.contains(row.sensor()))
                    .filter(clause.holds())
                    .sorted(descending ? order.reversed() : order)
                    .limit(limit)
                    .toList();
            assertThat(read.many().toList()).as("%s with %s", text, parameters).isEqualTo(expected);
            assertThat(read.count()).as("%s with %s", text, parameters).isEqualTo(expected.size());
            ran++;
        }
        assertThat(ran).isGreaterThan(300);
    }

    private String sensor() {
        return List.of("roof", "roof", "cellar", "").get(random.nextInt(4));
    }

    private Clause clause(int depth) {
        int kind = depth == 0 ? 3 : random.nextInt(6);
        if (kind > 2) {
            return test();
        }
        Clause first = clause(depth - 1);
        if (kind == 0) {
            return new Clause("NOT " + first.text(), first.holds().negate());
        }
        Clause second = clause(depth - 1);
        return new Clause(
                "(" + first.text() + (kind == 1 ? " AND " : " OR ") + second.text() + ")",
                kind == 1 ? first.holds().and(second.holds()) : first.holds().or(second.holds()));
    }

    private Clause test() {
        int one = random.nextInt(10);
        int other = random.nextInt(10);
        return switch (random.nextInt(9)) {
            case 0 -> with("at <= ?", row -> row.at() <= one, one);
            case 1 -> with("? < at", row -> row.at() > one, one);
            case 2 -> with("at BETWEEN ? AND ?", row -> row.at() >= one && row.at() <= other, one, other);
            case 3 -> with("at IN [?, ?]", row -> row.at() == one || row.at() == other, one, other);
            case 4 -> with("at <> ?", row -> row.at() != one, one);
            case 5 ->
                with("celsius BETWEEN ? AND ?", row -> row.at() >= one && row.at() <= other, one * 10, other * 10);
            case 6 ->
                with(
                        "spot = {'site': 'yard', 'floor': ?}",
                        row -> new Spot("yard", one % 3).equals(row.spot()),
                        one % 3);
            case 7 -> with("tags <> ?", row -> row.at() != one, List.of("a", "b" + one));
            default -> with("lbl <> ?", row -> row.at() != one, "l" + one);
        };
    }

    private Clause with(String text, Predicate<Sounding> holds, Object... values) {
        parameters.addAll(List.of(values));
        return new Clause(text, holds);
    }
}
