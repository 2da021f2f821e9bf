package dev.dynamogen.e2e.query;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.dynamogen.Dynamo;
import dev.dynamogen.e2e.Handles;
import dev.dynamogen.embedded.EmbeddedDynamo;
import dev.dynamogen.embedded.RequestLog;
import dev.dynamogen.query.Query;
import dev.dynamogen.table.Table;
import java.lang.management.ManagementFactory;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Work grows with the job and no faster, and what is held at a time does not grow with it. */
@Tag("own-engine")
class LargeReadsTest {
    private final EmbeddedDynamo engine = EmbeddedDynamo.start();
    private final Dynamo db = Handles.on(engine.clientBuilder(), engine.asyncClientBuilder())
            .executor(Runnable::run)
            .build();

    @AfterEach
    void stop() {
        db.close();
        engine.close();
    }

    private static List<String> names(int count) {
        return IntStream.range(0, count).mapToObj(n -> "s" + n).toList();
    }

    /** Row {@code n} is in partition {@code n % partitions}, so a merge takes from each in turn. */
    private Table<Tick> interleaved(int partitions, int each, String note) {
        return Samples.filled(
                TickTable.on(db),
                IntStream.range(0, partitions * each)
                        .mapToObj(n -> new Tick("s" + n % partitions, n, note))
                        .toList());
    }

    /** Everything runs on this thread, and the bytes that it allocates stand for its work. */
    private static void assertLinear(IntConsumer job, int small, int large) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long[] each = new long[3];
        int[] sizes = {small, small, large};
        for (int i = 0; i < sizes.length; i++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            job.accept(sizes[i]);
            each[i] = (threads.getCurrentThreadAllocatedBytes() - before) / sizes[i];
        }
        assertThat(each[2]).isBetween(each[1] / 3, each[1] * 5 / 4);
    }

    @Test
    void aLargePageEndsWithinAReplyAfterManyThatTheFilterEmptied() {
        String filler = "x".repeat(350_000);
        Table<Tick> ticks = Samples.filled(
                TickTable.on(db),
                IntStream.range(0, 3_040)
                        .mapToObj(n -> new Tick("s", n, n < 40 ? filler : "wanted"))
                        .toList());

        assertThat(Pages.all(ticks.where(TickTable.SERIES.eq("s").and(TickTable.NOTE.eq("wanted"))), 2_500))
                .map(Tick::at)
                .isEqualTo(IntStream.range(40, 3_040).boxed().toList());
    }

    @Test
    void anOrderedChoiceIsLinearInItsValues() {
        Table<Tick> ticks = interleaved(2_000, 2, "");

        assertLinear(
                count -> assertThat(
                                ticks
                                        .where(TickTable.SERIES.in(names(count)))
                                        .orderBy(TickTable.AT.asc())
                                        .requestSize(1)
                                        .stream()
                                        .mapToInt(Tick::at)
                                        .toArray())
                        .hasSize(2 * count)
                        .isSorted(),
                100,
                2_000);
    }

    @Test
    void deletingAChoiceIsLinearInItsValues() {
        Table<Tick> ticks = Samples.filled(TickTable.on(db), List.of());

        assertLinear(
                count -> {
                    ticks.storeAll(names(count).stream()
                            .map(name -> new Tick(name, 0, ""))
                            .toList());
                    assertThat(ticks.where(TickTable.SERIES.in(names(count))).deleteAll())
                            .isEqualTo(count);
                },
                200,
                2_000);
    }

    @Test
    void aCursorIsShortForAnyNumberOfPartitions() {
        Query<Tick> query = interleaved(500, 2, "").where(TickTable.SERIES.in(names(500)));

        assertThat(Pages.all(query.orderBy(TickTable.AT.desc()), 400))
                .extracting(Tick::at)
                .isEqualTo(IntStream.range(0, 1_000).mapToObj(n -> 999 - n).toList());
        assertThat(Pages.all(query, 333)).hasSize(1_000).doesNotHaveDuplicates();
    }

    @Test
    void anOrderedChoiceLetsGoOfLargeRowsAndReadsThemAgain() {
        Query<Tick> query = interleaved(40, 2, "x".repeat(300_000))
                .where(TickTable.SERIES.in(names(40)))
                .orderBy(TickTable.AT.asc());
        RequestLog log = engine.recordRequests();

        assertThat(query.limit(10).getAll()).extracting(Tick::at).containsExactly(0, 1, 2, 3, 4, 5, 6, 7, 8, 9);
        assertThat(log.count()).isBetween(41, 60);
        assertThat(log.requests().stream().skip(8))
                .allMatch(request -> request.body().matches(".*\"Limit\":1\\D.*"));

        log.clear();
        assertThat(query.stream().mapToInt(Tick::at).toArray())
                .isEqualTo(IntStream.range(0, 80).toArray());
        assertThat(log.count()).isLessThanOrEqualTo(2 * 80 + 40);
    }

    @Test
    void aStreamLoadsRelationsForAFewItemsAtATime() {
        Table<Author> authors = Samples.filled(
                AuthorTable.on(db),
                names(300).stream().map(name -> new Author(name, Set.of())).toList());
        Table<Post> posts = Samples.filled(
                PostTable.on(db),
                names(300).stream().map(name -> new Post(name, name)).toList());
        RequestLog log = engine.recordRequests();

        Iterator<Author> stream =
                authors.all().scan().with(AuthorTable.POSTS).stream().iterator();
        for (int taken = 1; taken <= 300; taken++) {
            assertThat(stream.next().posts().get()).hasSize(1);
            assertThat(log.count("Query")).isLessThan(taken + 8);
        }
        assertThat(stream.hasNext()).isFalse();
        assertThat(posts.all().scan().with(PostTable.AUTHOR).stream())
                .hasSize(300)
                .allMatch(post -> post.author().get().isPresent());
        assertThat(log.count("BatchGetItem")).isEqualTo(4);
    }

    @Test
    void aStreamLoadsFewerAtATimeWhenTheyAreLarge() {
        Table<Author> authors = Samples.filled(
                AuthorTable.on(db),
                names(60).stream().map(name -> new Author(name, Set.of())).toList());
        String bio = "x".repeat(300_000);
        Samples.filled(
                ProfileTable.on(db),
                names(60).stream().map(name -> new Profile(name, bio)).toList());
        RequestLog log = engine.recordRequests();

        assertThat(authors.all().scan().with(AuthorTable.PROFILE).async().stream()
                        .forEach(author -> assertThat(author.profile().get()).isPresent())
                        .join())
                .isEqualTo(60);
        assertThat(log.count("BatchGetItem")).isEqualTo(5);
    }
}
