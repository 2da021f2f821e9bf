package dev.dynamogen.e2e.wire;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynamogen.Dynamo;
import dev.dynamogen.codec.MappingException;
import dev.dynamogen.e2e.Handles;
import dev.dynamogen.embedded.EmbeddedDynamo;
import dev.dynamogen.embedded.RequestLog;
import dev.dynamogen.item.Key;
import dev.dynamogen.table.Table;
import dev.dynamogen.transaction.GetAction;
import dev.dynamogen.wire.BackendKind;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionException;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Tag;
import net.jqwik.api.lifecycle.AfterContainer;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import software.amazon.awssdk.protocols.jsoncore.JsonNode;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The same calls on two engines, one through each back end, give equal requests, results and mapping errors. */
@Tag("own-engine")
@StatisticsReport(onFailureOnly = true)
class BothBackendsTest {
    private static final Side JSON = new Side(BackendKind.JSON);
    private static final Side MAPS = new Side(BackendKind.MAP);

    private record Failure(String attribute, String expected, String got, String message) {}

    private record Outcome(Object result, List<JsonNode> requests) {}

    private static final class Side {
        final EmbeddedDynamo engine = EmbeddedDynamo.start();
        final RequestLog log = engine.recordRequests();
        final DynamoDbClient plain = engine.clientBuilder().build();
        final Dynamo db;
        final Table<Parcel> parcels;

        Side(BackendKind kind) {
            db = Handles.on(engine.clientBuilder(), engine.asyncClientBuilder())
                    .backend(kind)
                    .build();
            assertThat(db.backend().kind()).isEqualTo(kind);
            parcels = ParcelTable.on(db);
            parcels.createTable();
        }

        Outcome run(Function<Side, ?> call) {
            log.clear();
            Object result;
            try {
                result = call.apply(this);
            } catch (CompletionException e) {
                result = failure(e.getCause());
            } catch (MappingException e) {
                result = failure(e);
            }
            return new Outcome(
                    result,
                    log.requests().stream()
                            .map(request -> JsonNode.parser().parse(request.body()))
                            .toList());
        }

        private static Failure failure(Throwable thrown) {
            MappingException e = (MappingException) thrown;
            return new Failure(e.attribute(), e.expected(), e.got(), e.getMessage());
        }
    }

    @AfterContainer
    static void close() {
        for (Side side : List.of(JSON, MAPS)) {
            side.db.close();
            side.plain.close();
            side.engine.close();
        }
    }

    @Property(seed = "1", tries = 120)
    void writes(@ForAll long seed) {
        RandomParcels random = new RandomParcels(seed);
        Parcel parcel = random.parcel();
        List<Parcel> batch = List.of(random.parcel(), random.parcel(), random.parcel());
        boolean refused = agree(side -> side.parcels.store(parcel)) instanceof Failure;
        agree(side -> side.parcels.async().storeReturning(batch.get(0)).join());
        agree(side -> side.parcels.tryStoreAll(batch));
        agree(side -> {
            side.db
                    .transaction(side.parcels.actions().store(parcel))
                    .token(Long.toString(seed))
                    .commit();
            return side.parcels.update(ParcelTable.keyOf(parcel), ParcelTable.FRAGILE.set(true));
        });
        agree(side -> side.parcels.scan().toList());
        agree(side -> side.parcels.removeReturning(parcel));
        cover(refused);
    }

    @Property(seed = "2", tries = 120)
    void reads(@ForAll long seed) {
        RandomParcels random = new RandomParcels(seed);
        Parcel parcel = Stream.generate(random::parcel)
                .filter(BothBackendsTest::isStorable)
                .findFirst()
                .orElseThrow();
        Map<String, AttributeValue> stored = random.damaged(ParcelCodec.INSTANCE.encode(parcel));
        Key<Parcel> key = ParcelTable.keyOf(parcel);
        agree(side -> side.plain
                .putItem(put -> put.tableName(side.parcels.name()).item(stored))
                .hasAttributes());
        boolean refused = agree(side -> side.parcels.find(key)) instanceof Failure;
        agree(side -> side.parcels.async().find(key).join());
        agree(side -> side.parcels.loadAll(List.of(key)));
        agree(side -> side.parcels.where(ParcelTable.DEPOT.eq(parcel.depot())).getAll());
        agree(side -> side.parcels.async().scan().toList().join());
        agree(side -> {
            GetAction<Parcel> get = side.parcels.actions().get(key);
            return side.db
                    .readTransaction(side.parcels.actions().get(ParcelTable.key("none", 0)), get)
                    .read()
                    .get(get);
        });
        agree(side -> side.parcels.removeReturning(key));
        cover(refused);
    }

    @Example
    void aBatchIsSplitOnlyWhenItsJsonWouldPassSixteenMegabytes() {
        for (Side side : List.of(JSON, MAPS)) {
            Table<Note> notes = NoteTable.on(side.db);
            notes.createTable();
            side.log.clear();
            notes.storeAll(notes("x".repeat(100_000)));
            assertThat(side.log.count()).isEqualTo(1);
            side.log.clear();
            notes.storeAll(notes("\0".repeat(120_000)));
            assertThat(side.log.count()).isEqualTo(2);
            assertThat(notes.scan().stream().count()).isEqualTo(25);
        }
    }

    private static List<Note> notes(String text) {
        return IntStream.range(0, 25).mapToObj(n -> new Note("n" + n, text)).toList();
    }

    private static Object agree(Function<Side, ?> call) {
        Outcome outcome = JSON.run(call);
        assertThat(outcome).isEqualTo(MAPS.run(call));
        return outcome.result();
    }

    private static void cover(boolean refused) {
        Statistics.label("refused").collect(refused).coverage(cases -> {
            cases.check(true).count(count -> count >= 5);
            cases.check(false).count(count -> count >= 5);
        });
    }

    private static boolean isStorable(Parcel parcel) {
        try {
            return !ParcelCodec.INSTANCE.encode(parcel).isEmpty();
        } catch (MappingException e) {
            return false;
        }
    }
}
