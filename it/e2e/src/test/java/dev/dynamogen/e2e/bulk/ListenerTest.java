package dev.dynamogen.e2e.bulk;

import static dev.dynamogen.e2e.items.NoteTable.FOLDER;
import static dev.dynamogen.e2e.items.NoteTable.NUMBER;
import static dev.dynamogen.e2e.items.NoteTable.STATUS;
import static dev.dynamogen.e2e.items.NoteTable.TEXT;
import static dev.dynamogen.e2e.items.NoteTable.key;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynamogen.CallEvent;
import dev.dynamogen.Dynamo;
import dev.dynamogen.e2e.Handles;
import dev.dynamogen.e2e.items.Note;
import dev.dynamogen.e2e.items.NoteTable;
import dev.dynamogen.e2e.items.NotesQueries;
import dev.dynamogen.embedded.RequestLog;
import dev.dynamogen.partiql.Partiql;
import dev.dynamogen.query.Query;
import dev.dynamogen.result.ConditionFailedException;
import dev.dynamogen.table.Table;
import dev.dynamogen.transaction.Transaction;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.core.SdkRequest;
import software.amazon.awssdk.core.interceptor.Context;
import software.amazon.awssdk.core.interceptor.ExecutionAttributes;
import software.amazon.awssdk.core.interceptor.ExecutionInterceptor;

/** What a listener, a page and an interceptor are told, against what the engine charged. */
class ListenerTest extends OnWatchedEngine {
    private static final String BY_KEY = "SELECT * FROM note WHERE folder = 'f1' AND number = 11";
    private static final String RETITLE = "UPDATE note SET text = 'x' WHERE folder = 'f1' AND number = 12";

    private final List<CallEvent> events = new CopyOnWriteArrayList<>();
    private final Dynamo heard = watched().listener(events::add).build();
    private final Table<Note> notes = NoteTable.on(heard);
    private final Note large = new Note("big", 1, "secret".repeat(2_000), "open", 1);

    @BeforeEach
    void store() {
        table.storeAll(notes(100));
    }

    @AfterEach
    void closeHeard() {
        heard.close();
    }

    /** The one event of a call, which must agree with the engine's log. */
    private CallEvent of(String operation, long rowsReturned, Runnable call) {
        events.clear();
        RequestLog log = engine.recordRequests();
        call.run();
        assertThat(events).hasSize(1);
        CallEvent event = events.get(0);
        assertThat(event.operation()).isEqualTo(operation);
        assertThat(event.table()).isEqualTo("note");
        assertThat(event.readUnits()).as(operation).isEqualTo(log.readUnits());
        assertThat(event.writeUnits()).as(operation).isEqualTo(log.writeUnits());
        assertThat(event.requests()).isEqualTo(log.requests().size());
        assertThat(event.rowsReturned()).as(operation).isEqualTo(rowsReturned);
        assertThat(event.duration()).isPositive();
        assertThat(event.toString()).doesNotContain("secret", "big", "f1");
        return event;
    }

    @Test
    void writes() {
        assertThat(of("PutItem", 0, () -> notes.store(large)).writeUnits()).isEqualTo(13);
        of(
                "UpdateItem",
                0,
                () -> notes.async().update(key("big", 1), TEXT.set("short")).join());
        of("DeleteItem", 0, () -> notes.remove(large));
        assertThat(of("BatchWriteItem", 0, () -> notes.storeAll(notes(260))).writeUnits())
                .isEqualTo(260);
        of("BatchWriteItem", 0, () -> notes.storeStream(notes(3_000).stream()));
        of(
                "BatchWriteItem",
                0,
                () -> notes.async().storeStream(notes(3_000).stream()).join());
        assertThat(of(
                                "DeleteItem",
                                0,
                                () -> notes.where(FOLDER.eq("f2").and(TEXT.ne("x")))
                                        .deleteAll())
                        .rowsRead())
                .isEqualTo(10);
        Transaction once = heard.transaction(
                        notes.actions().store(large), notes.actions().remove(key("f3", 30)))
                .token("once");
        assertThat(of("TransactWriteItems", 0, once::commit).writeUnits()).isPositive();
        of("TransactWriteItems", 0, once::commit);
    }

    @Test
    void reads() {
        table.store(large);

        assertThat(of("GetItem", 1, () -> notes.load(key("big", 1))).readUnits())
                .isEqualTo(1.5);
        of("GetItem", 0, () -> notes.async().find(key("big", 2)).join());
        of(
                "BatchGetItem",
                100,
                () -> notes.loadAll(notes(250).stream()
                        .map(note -> key(note.folder(), note.number()))
                        .toList()));
        of(
                "TransactGetItems",
                1,
                () -> heard.readTransaction(
                                notes.actions().get(key("big", 1)),
                                notes.actions().get(key("big", 2)))
                        .read());
        assertThat(of("Query", 1, () -> notes.where(STATUS.eq("open")).getAll()).index())
                .contains("ByStatus");
        assertThat(of(
                                "Scan",
                                5,
                                () -> notes.where(NUMBER.ge(95))
                                        .scan()
                                        .parallel(4)
                                        .async()
                                        .count()
                                        .join())
                        .rowsRead())
                .isEqualTo(101);
        assertThat(of("Query", 10, () -> new NotesQueries(heard).inFolder("f1")).statement())
                .contains("NotesQueries.inFolder");
    }

    @Test
    void partiql() {
        Partiql sql = heard.partiql();

        assertThat(of("ExecuteStatement", 1, () -> new NotesQueries(heard).withText("note 11", "f1"))
                        .statement())
                .contains("NotesQueries.withText");
        assertThat(of("ExecuteStatement", 0, () -> sql.write(RETITLE).execute()).writeUnits())
                .isOne();
        of("BatchExecuteStatement", 1, () -> sql.batch(sql.select(BY_KEY)).execute());
        of("BatchExecuteStatement", 0, () -> sql.batch(sql.write(RETITLE)).execute());
        of("ExecuteTransaction", 1, () -> sql.transaction(sql.select(BY_KEY)).commit());
        of("ExecuteTransaction", 0, () -> sql.transaction(sql.write(RETITLE)).commit());
    }

    @Test
    void aFailureIsNamedAndCostsNothing() {
        table.store(large);

        CallEvent event = of(
                "PutItem",
                0,
                () -> assertThatThrownBy(() -> notes.store(large, TEXT.eq("other")))
                        .isInstanceOf(ConditionFailedException.class));

        assertThat(event.failure()).contains("ConditionFailedException");
        assertThat(event.writeUnits()).isZero();
    }

    @Test
    void theEventsOfAStreamAddUpThoughItReadsAhead() {
        RequestLog log = engine.recordRequests();
        Query<Note> scan = notes.where(NUMBER.ge(0)).scan().requestSize(7).readAhead();

        assertThat(scan.stream().count()).isEqualTo(100);

        assertThat(events.stream().mapToDouble(CallEvent::readUnits).sum()).isEqualTo(log.readUnits());
        assertThat(events.stream().mapToLong(CallEvent::rowsReturned).sum()).isEqualTo(100);
    }

    @Test
    void aListenerThatThrowsChangesNoResult() {
        try (Dynamo noisy = watched()
                .listener(event -> {
                    throw new IllegalStateException("full");
                })
                .build()) {
            assertThat(NoteTable.on(noisy).async().find(key("f1", 11)).join()).isPresent();
        }
    }

    @Test
    void pagesGiveTheirCapacityWithNoListener() {
        RequestLog log = engine.recordRequests();

        double units = table.where(FOLDER.eq("f1")).requestSize(2).page(5).readUnits()
                + table.scanPage().readUnits()
                + new NotesQueries(db).async().inFolder("f1").join().readUnits()
                + db.partiql().select(BY_KEY).page().readUnits();

        assertThat(units).isEqualTo(log.readUnits()).isGreaterThanOrEqualTo(3);
    }

    private static final class AsksForCapacity implements ExecutionInterceptor {
        private final List<Object> reported = new CopyOnWriteArrayList<>();

        @Override
        public SdkRequest modifyRequest(Context.ModifyRequest context, ExecutionAttributes attributes) {
            SdkRequest.Builder asking = context.request().toBuilder();
            context.request().sdkFields().stream()
                    .filter(field -> field.memberName().equals("ReturnConsumedCapacity"))
                    .forEach(field -> field.set(asking, "TOTAL"));
            return asking.build();
        }

        @Override
        public void afterExecution(Context.AfterExecution context, ExecutionAttributes attributes) {
            reported.add(context.response()
                    .getValueForField("ConsumedCapacity", Object.class)
                    .orElse("none"));
        }
    }

    @Test
    void aTrustedInterceptorGetsTheCapacityThatItAsksFor() {
        AsksForCapacity asks = new AsksForCapacity();
        try (Dynamo asking = Handles.on(
                        engine.clientBuilder().overrideConfiguration(client -> client.addExecutionInterceptor(asks)),
                        engine.asyncClientBuilder()
                                .overrideConfiguration(client -> client.addExecutionInterceptor(asks)))
                .trustInterceptor(AsksForCapacity.class)
                .build()) {
            Table<Note> own = NoteTable.on(asking);
            own.store(large);
            own.async().update(key("big", 1), TEXT.set("short")).join();
            own.storeAll(notes(3));
            own.loadAll(List.of(key("big", 1)));
            asking.transaction(own.actions().store(large)).commit();
        }

        assertThat(asks.reported)
                .hasSize(5)
                .allSatisfy(used -> assertThat(used.toString()).contains("CapacityUnits="));
    }

    @Test
    void aScanMustBeAskedForWhenThatIsRequired() {
        try (Dynamo strict = watched().requireDeliberateScans().build()) {
            Query<Note> query = NoteTable.on(strict).where(TEXT.eq("note 11"));
            var statement = strict.partiql().select(NoteTable.TYPE, "SELECT * FROM note WHERE text = ?", "note 11");
            var again = strict.partiql().select(NoteTable.TYPE, "SELECT * FROM note WHERE text = ?", "note 12");
            RequestLog log = engine.recordRequests();

            for (Runnable call : List.<Runnable>of(
                    query::getAll,
                    query::count,
                    query::deleteAll,
                    () -> query.page(1),
                    statement::count,
                    again::count)) {
                assertThatIllegalStateException()
                        .isThrownBy(call::run)
                        .withMessageContaining("add scan()")
                        .withMessageNotContaining("note 11");
            }

            assertThat(log.requests()).isEmpty();
            assertThat(query.scan().count()).isOne();
            assertThat(statement.scan().count()).isOne();
            assertThat(NoteTable.on(strict).scan()).hasSize(100);
        }
    }
}
