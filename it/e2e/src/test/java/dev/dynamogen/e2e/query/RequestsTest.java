package dev.dynamogen.e2e.query;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynamogen.Dynamo;
import dev.dynamogen.e2e.Handles;
import dev.dynamogen.embedded.EmbeddedDynamo;
import dev.dynamogen.query.Query;
import dev.dynamogen.result.Page;
import dev.dynamogen.table.Table;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** How much a query reads, and what it does when an index is behind or a row changes under it. */
@Tag("own-engine")
class RequestsTest {
    private final EmbeddedDynamo engine = EmbeddedDynamo.start();
    private final Dynamo db =
            Handles.on(engine.clientBuilder(), engine.asyncClientBuilder()).build();

    @AfterEach
    void stop() {
        db.close();
        engine.close();
    }

    @Test
    void aSmallPageOfALargeTableIsOneSmallRequest() {
        Table<Tick> ticks = Samples.filled(TickTable.on(db), Samples.ticks("s", 2_000));
        var log = engine.recordRequests();

        Page<Tick> page = ticks.all().scan().page(20);

        assertThat(page.items()).hasSize(20);
        assertThat(page.scannedCount()).isEqualTo(20);
        assertThat(log.count()).isEqualTo(1);
    }

    @Test
    void aFilteredPageStopsSoonAfterItIsFull() {
        Table<Tick> ticks = Samples.filled(TickTable.on(db), Samples.ticks("s", 2_000));
        var log = engine.recordRequests();

        Page<Tick> page = ticks.where(TickTable.SERIES.eq("s"))
                .where(TickTable.NOTE.eq("rare"))
                .page(20);

        assertThat(page.items()).hasSize(20).last().extracting(Tick::at).isEqualTo(199);
        assertThat(page.scannedCount()).isLessThan(400);
        assertThat(log.count()).isEqualTo(3);
    }

    @Test
    void aStreamReadsOnlyAsItIsConsumed() {
        Table<Tick> ticks = Samples.filled(TickTable.on(db), Samples.ticks("s", 100));
        var log = engine.recordRequests();

        Stream<Tick> stream = ticks.where(TickTable.SERIES.eq("s")).requestSize(10).stream();

        assertThat(log.count()).isZero();
        assertThat(stream.limit(15).toList()).hasSize(15);
        assertThat(log.count()).isEqualTo(2);
    }

    @Test
    void aChoiceOfPartitionsIsOneQueryEachAndIsMerged() {
        Table<Tick> ticks = Samples.filled(
                TickTable.on(db),
                List.of(
                        new Tick("a", 1, ""),
                        new Tick("a", 4, ""),
                        new Tick("b", 2, ""),
                        new Tick("c", 3, ""),
                        new Tick("d", 5, "")));
        var log = engine.recordRequests();

        assertThat(ticks.where(TickTable.SERIES.in("c", "a", "b", "a"))
                        .orderBy(TickTable.AT.desc())
                        .getAll())
                .extracting(Tick::at)
                .containsExactly(4, 3, 2, 1);
        assertThat(log.count("Query")).isEqualTo(3).isEqualTo(log.count());
    }

    @Test
    void aStreamFetchesOnlySomeOfAnIndexPageAtATime() {
        Table<Order> orders = Samples.filled(
                OrderTable.on(db),
                IntStream.range(0, 1_000)
                        .mapToObj(n -> Samples.order("o" + n, "c", "2024-01-01", Order.Status.OPEN, "1"))
                        .toList());
        Query<Order> open = orders.where(OrderTable.STATUS.eq(Order.Status.OPEN));
        var log = engine.recordRequests();

        assertThat(open.stream().findFirst()).isPresent();
        assertThat(log.count("BatchGetItem")).isEqualTo(4);
        assertThat(open.stream().distinct().count()).isEqualTo(1_000);
    }

    @Test
    void manyPartitionsPageWithoutLosingRows() {
        List<String> series = IntStream.range(0, 40).mapToObj(n -> "s" + n).toList();
        List<Tick> all = series.stream()
                .flatMap(name -> Samples.ticks(name, name.hashCode() % 5).stream())
                .toList();
        Query<Tick> some = Samples.filled(TickTable.on(db), all).where(TickTable.SERIES.in(series));

        for (Query<Tick> query : List.of(some, some.requestSize(2), some.orderBy(TickTable.AT.desc()))) {
            List<Tick> seen = new ArrayList<>();
            String cursor = null;
            do {
                Page<Tick> page = query.after(cursor).page(7);
                seen.addAll(page.items());
                cursor = page.cursor().orElse(null);
            } while (cursor != null);
            assertThat(seen).containsExactlyElementsOf(query.getAll()).containsExactlyInAnyOrderElementsOf(all);
        }
    }

    @Test
    void absenceCountsAsTheDefaultBetweenTwoAttributes() {
        List<Integer> numbers = List.of(-1, 0, 1);
        List<Part> rows = IntStream.range(0, 9)
                .mapToObj(n -> new Part(
                        "b",
                        n,
                        "a",
                        null,
                        null,
                        null,
                        numbers.get(n / 3),
                        null,
                        null,
                        Set.of(),
                        null,
                        new Part.Spot(null, numbers.get(n % 3))))
                .toList();
        Samples.filled(PartTable.on(db), rows);
        Map<String, Predicate<Part>> tests = Map.of(
                "rank < slot", part -> part.rank() < part.slot(),
                "rank = spot.floor", part -> part.rank() == part.spot().floor(),
                "rank <> spot.floor", part -> part.rank() != part.spot().floor(),
                "spot.floor BETWEEN rank AND 0",
                        part -> part.spot().floor() >= part.rank()
                                && part.spot().floor() <= 0);

        tests.forEach((where, java) -> assertThat(db.partiql()
                        .select(PartTable.TYPE, "SELECT * FROM query_part WHERE " + where)
                        .many())
                .as(where)
                .containsExactlyInAnyOrderElementsOf(rows.stream().filter(java).toList()));
    }

    @Test
    void aCountFetchesNoRows() {
        Table<Order> orders = Samples.orders(db);
        var log = engine.recordRequests();

        assertThat(orders.where(OrderTable.STATUS.eq(Order.Status.OPEN)).count())
                .isEqualTo(2);
        assertThat(new OrdersQueries(db).countWithStatus(Order.Status.OPEN)).isEqualTo(2);
        assertThat(log.requests())
                .hasSize(2)
                .allSatisfy(request -> assertThat(request.body()).contains("\"COUNT\""));
    }

    @Test
    void aRowThatIsFetchedForAStaleIndexIsCheckedAgain() {
        Table<Order> orders = Samples.orders(db);
        engine.faults().delayIndexUpdates(Duration.ofHours(1));
        orders.update(OrderTable.key("o3"), OrderTable.STATUS.set(Order.Status.SHIPPED));
        orders.remove(OrderTable.key("o4"));

        assertThat(orders.where(OrderTable.STATUS.eq(Order.Status.OPEN))
                        .select(OrderTable.ID)
                        .getAll())
                .hasSize(2);
        assertThat(orders.where(OrderTable.STATUS.eq(Order.Status.OPEN)).getAll())
                .isEmpty();
    }

    @Test
    void deleteAllSparesARowThatNoLongerMatches() {
        Table<Order> orders = Samples.orders(db);
        engine.faults().delayIndexUpdates(Duration.ofHours(1));
        orders.update(OrderTable.key("o3"), OrderTable.STATUS.set(Order.Status.SHIPPED));

        assertThat(orders.where(OrderTable.STATUS.eq(Order.Status.OPEN)).deleteAll())
                .isEqualTo(1);
        assertThat(orders.find(OrderTable.key("o3"))).isPresent();
        assertThat(orders.find(OrderTable.key("o4"))).isEmpty();
    }

    @Test
    void aThousandRowsFindTheirOwnersInTenRequests() {
        Samples.filled(
                AuthorTable.on(db),
                IntStream.range(0, 1_000)
                        .mapToObj(n -> new Author("a" + n, Set.of()))
                        .toList());
        Table<Post> posts = Samples.filled(
                PostTable.on(db),
                IntStream.range(0, 1_000)
                        .mapToObj(n -> new Post("p" + n, "a" + n))
                        .toList());
        var log = engine.recordRequests();

        List<Post> loaded =
                posts.all().scan().requestSize(333).with(PostTable.AUTHOR).getAll();

        assertThat(loaded)
                .hasSize(1_000)
                .allSatisfy(
                        post -> assertThat(post.author().get()).map(Author::id).contains(post.authorId()));
        assertThat(log.count() - log.count("Scan")).isEqualTo(10);
    }

    @Test
    void aScanIsLoggedOncePerShapeWithoutValues() {
        Table<Tick> ticks = Samples.filled(TickTable.on(db, "logged_scans"), List.of());
        Table<Asset> assets = Samples.filled(AssetTable.on(db, "logged_assets"), List.of());
        List<String> lines = new ArrayList<>();
        Handler handler = new Handler() {
            @Override
            public void publish(LogRecord entry) {
                lines.add(entry.getMessage());
            }

            @Override
            public void flush() {}

            @Override
            public void close() {}
        };
        Logger logger = Logger.getLogger("dev.dynamogen.query");
        logger.addHandler(handler);
        try {
            ticks.where(TickTable.NOTE.in("secret", "b")).getAll();
            ticks.where(TickTable.NOTE.in("c", "d", "e")).count();
            ticks.where(TickTable.AT.gt(1)).getAll();
            assets.where(AssetTable.PRICES.at("secret").gt(1)).getAll();
            assets.where(AssetTable.PRICES.at("other").gt(2)).getAll();
            ticks.where(TickTable.AT.lt(1)).scan().getAll();
            ticks.where(TickTable.SERIES.eq("s")).getAll();
        } finally {
            logger.removeHandler(handler);
        }

        assertThat(lines).hasSize(3).noneMatch(line -> line.contains("secret"));
        assertThat(lines.get(0)).startsWith("Scanning table logged_scans for Tick where note IN (...)");
    }
}
