package dev.dynamogen.e2e.query;

import static dev.dynamogen.e2e.query.Field.maybe;
import static dev.dynamogen.e2e.query.Field.pick;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dynamogen.Dynamo;
import dev.dynamogen.e2e.Handles;
import dev.dynamogen.e2e.query.Field.Twin;
import dev.dynamogen.servers.TestServer;
import dev.dynamogen.table.Table;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The plan never changes the answer. Set {@code query.seed} and {@code query.questions} for a longer search. */
class EveryPlanTest {
    private static final int QUESTIONS =
            Integer.getInteger("query.questions", TestServer.shared().kind() == TestServer.Kind.EMBEDDED ? 200 : 40);
    private static final List<String> NAMES = List.of("p1", "p1 x", "p1a", "p2", "p1~", "é", "p");
    private static final List<String> FEW = List.of("a", "b", "c");

    private static final Logger SCANS = Logger.getLogger("dev.dynamogen.query");

    private final Random random = new Random(Long.getLong("query.seed", 4));
    private final Dynamo db = Handles.fresh();

    /** These tests scan in hundreds of shapes. */
    @BeforeAll
    static void silenceScans() {
        SCANS.setUseParentHandlers(false);
    }

    @AfterAll
    static void reportScans() {
        SCANS.setUseParentHandlers(true);
    }

    private static <V> List<V> plus(List<V> stored, List<V> others) {
        return Stream.concat(stored.stream(), others.stream()).toList();
    }

    private <T> Set<String> run(
            Table<T> table, List<T> rows, List<String> indexes, List<List<Field<T, ?>>> keys, List<Twin<T>> extras) {
        RandomQueries<T> queries = new RandomQueries<>(table, rows, indexes, keys, extras, random);
        Set<String> plans = queries.ask(QUESTIONS);
        for (int i = 0; i < QUESTIONS / 10; i++) {
            queries.delete();
        }
        return plans;
    }

    @Test
    @Tag("not-moto")
    void withSparseProjectedAndLocalIndexes() {
        List<BigDecimal> weights =
                Stream.of("-2", "0", "0.5", "9", "11").map(BigDecimal::new).toList();
        List<Integer> numbers = List.of(-1, 0, 2, 9, 10);
        List<String> grades = List.of("low", "std", "top");
        List<Part> rows = IntStream.range(0, 60)
                .mapToObj(n -> new Part(
                        FEW.get(n % 3),
                        n / 3 - 2,
                        pick(random, FEW),
                        maybe(random, FEW),
                        maybe(random, weights),
                        maybe(random, NAMES),
                        pick(random, numbers),
                        maybe(random, grades),
                        maybe(random, numbers),
                        pick(random, List.of(Set.of(), Set.of("x"), Set.of("x", "y"))),
                        maybe(random, List.of(List.of(), List.of(1), List.of(2, 1))),
                        random.nextBoolean() ? null : new Part.Spot(maybe(random, FEW), pick(random, numbers))))
                .toList();
        Table<Part> table = Samples.filled(PartTable.on(db), rows);
        rows.stream()
                .filter(part -> "std".equals(part.grade()) && random.nextBoolean())
                .forEach(part -> table.update(PartTable.keyOf(part), PartTable.GRADE.remove()));

        var bin = new Field<>(PartTable.BIN, Part::bin, plus(FEW, List.of("z")));
        var shelf = new Field<>(PartTable.SHELF, Part::shelf, FEW);
        var colour = new Field<>(PartTable.COLOUR, Part::colour, FEW);
        var weight = new Field<>(
                PartTable.WEIGHT, Part::weight, plus(weights, List.of(new BigDecimal("9.0"), BigDecimal.ONE)));
        var room = new Field<Part, String>(
                PartTable.SPOT.room(),
                part -> part.spot() == null ? null : part.spot().room(),
                FEW);
        var floor = new Field<Part, Integer>(
                PartTable.SPOT.floor(),
                part -> part.spot() == null ? null : part.spot().floor(),
                numbers);
        Set<String> plans = run(
                table,
                rows,
                List.of("ByColour", "ColourKeys", "ByShelf", "ByRank", "ByPrice", "ByWeight"),
                List.of(
                        List.of(bin, new Field<>(PartTable.SLOT, Part::slot, numbers)),
                        List.of(bin, weight),
                        List.of(colour, weight),
                        List.of(colour, new Field<>(PartTable.GRADE, Part::grade, grades)),
                        List.of(shelf, new Field<>(PartTable.LABEL, Part::label, NAMES)),
                        List.of(shelf, new Field<>(PartTable.RANK, Part::rank, numbers)),
                        List.of(shelf, new Field<>(PartTable.PRICE, Part::price, numbers)),
                        List.of(room, floor)),
                List.of(
                        new Twin<>(
                                PartTable.TAGS.contains("y"),
                                part -> part.tags().contains("y")),
                        new Twin<>(PartTable.TAGS.isNull(), part -> part.tags().isEmpty()),
                        new Twin<>(
                                PartTable.TAGS.size().ne(1), part -> part.tags().size() != 1),
                        new Twin<>(
                                PartTable.SIZES.contains(2),
                                part -> part.sizes() != null && part.sizes().contains(2)),
                        new Twin<>(
                                PartTable.SIZES.size().lt(2),
                                part -> part.sizes() != null && part.sizes().size() < 2),
                        new Twin<>(
                                PartTable.SIZES.at(0).eq(1), part -> List.of(1).equals(part.sizes())),
                        new Twin<>(
                                PartTable.GRADE.contains("t"),
                                part -> part.grade() != null && part.grade().contains("t"))));

        assertThat(plans)
                .contains(
                        "query the table",
                        "scan the table",
                        "query index ByColour",
                        "query index ColourKeys",
                        "fetch each row from the table");
    }

    @Test
    @Tag("not-moto")
    void withKeysFromTemplates() {
        List<LocalDate> days =
                Stream.of(1, 2, 10, 11).map(day -> LocalDate.of(2025, 3, day)).toList();
        List<Integer> numbers = List.of(0, 7, 10, 999);
        List<String> stages = List.of("open", "done");
        Map<List<Object>, Task> tasks = new LinkedHashMap<>();
        for (int i = 0; i < 90; i++) {
            Task task = new Task(
                    pick(random, FEW),
                    pick(random, NAMES),
                    pick(random, numbers),
                    maybe(random, FEW),
                    maybe(random, days),
                    pick(random, stages),
                    maybe(random, NAMES));
            tasks.put(List.of(task.team(), task.project(), task.number()), task);
        }
        List<Task> rows = List.copyOf(tasks.values());
        Samples.filled(
                WorkTable.on(db), plus(List.<Work>copyOf(rows), List.of(new Team("a", "A"), new Team("b", "B"))));

        var team = new Field<>(TaskTable.TEAM, Task::team, plus(FEW, List.of("a#")));
        var project = new Field<>(TaskTable.PROJECT, Task::project, plus(NAMES, List.of("p1|", "p1#", "q")));
        var number = new Field<>(TaskTable.NUMBER, Task::number, plus(numbers, List.of(-1, 8, 1000)));
        var stage = new Field<>(TaskTable.STAGE, Task::stage, stages);
        var owner = new Field<>(TaskTable.OWNER, Task::owner, FEW);
        var due = new Field<>(TaskTable.DUE, Task::due, days);
        Set<String> plans = run(
                TaskTable.on(db),
                rows,
                List.of("GSI1", "GSI2", "GSI3"),
                List.of(
                        List.of(team, project),
                        List.of(team, project, number),
                        List.of(owner, due),
                        List.of(owner, due, project),
                        List.of(stage, number),
                        List.of(stage, number, team),
                        List.of(team, stage, new Field<>(TaskTable.NOTE, Task::note, NAMES))),
                List.of());

        assertThat(plans).contains("query the table", "query index GSI1", "query index GSI2");
        assertThat(TeamTable.on(db).all().scan().count()).isEqualTo(2);
    }

    @Test
    @Tag("not-dynalite")
    void withSeveralAttributesInAKey() {
        List<Integer> rounds = List.of(1, 2, 10);
        List<Match> rows = IntStream.range(0, 60)
                .mapToObj(n -> new Match(
                        "m" + n,
                        pick(random, FEW.subList(0, 2)),
                        maybe(random, FEW.subList(0, 2)),
                        pick(random, rounds),
                        maybe(random, NAMES)))
                .toList();
        var league = new Field<>(MatchTable.LEAGUE, Match::league, FEW.subList(0, 2));
        var region = new Field<>(MatchTable.REGION, Match::region, FEW.subList(0, 2));
        var round = new Field<>(MatchTable.ROUND, Match::round, rounds);

        Set<String> plans = run(
                Samples.filled(MatchTable.on(db), rows),
                rows,
                List.of("ByRound"),
                List.of(List.of(league, region, round, new Field<>(MatchTable.COURT, Match::court, NAMES))),
                List.of());

        assertThat(plans).contains("query index ByRound");
    }
}
