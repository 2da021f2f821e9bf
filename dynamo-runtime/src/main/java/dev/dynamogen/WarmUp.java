package dev.dynamogen;

import dev.dynamogen.attribute.Attr;
import dev.dynamogen.attribute.StringAttr;
import dev.dynamogen.codec.ItemCodec;
import dev.dynamogen.internal.request.Backend;
import dev.dynamogen.internal.request.Call;
import dev.dynamogen.internal.request.Drivers;
import dev.dynamogen.internal.request.Meter;
import dev.dynamogen.internal.request.Operation;
import dev.dynamogen.internal.request.Rehearsal;
import dev.dynamogen.internal.request.Session;
import dev.dynamogen.internal.write.TypedTable;
import dev.dynamogen.item.ItemType;
import dev.dynamogen.item.Key;
import dev.dynamogen.json.DynamoJson;
import dev.dynamogen.partiql.Partiql;
import dev.dynamogen.schema.KeyAttribute;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.schema.TableDefinition;
import dev.dynamogen.spi.Place;
import dev.dynamogen.spi.codec.Scalars;
import dev.dynamogen.spi.schema.AttributeSchema;
import dev.dynamogen.spi.schema.ItemSchema;
import dev.dynamogen.spi.schema.Shape;
import dev.dynamogen.table.Table;
import dev.dynamogen.transaction.Transaction;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.core.exception.AbortedException;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.dynamodb.DynamoDbAsyncClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.DescribeEndpointsRequest;
import software.amazon.awssdk.services.dynamodb.model.GetItemRequest;

/**
 * Exercises what the first calls need, on one client. Each common kind of call is {@linkplain Rehearsal rehearsed} on a
 * made-up type. Then one read is really sent, for the credentials, the connection and the reading of a reply.
 */
record WarmUp(
        Backend backend,
        @Nullable DynamoDbClient client,
        @Nullable DynamoDbAsyncClient asyncClient) {
    private static final String SAMPLE = """
            {"id":{"S":"a"},"note":{"S":"b"},"n":{"N":"1.5"},"l":{"L":[{"BOOL":true}]},"m":{"M":{"z":{"SS":["a"]}}}}""";

    /** DynamoDB refuses this name, so nothing is written even by a client that ignores plugins and sends a rehearsal. */
    private static final String NO_TABLE = "warm up";

    private static final TableDefinition TABLE =
            new TableDefinition("sample", new KeyAttribute("id", StoredType.S), null, List.of(), null);
    private static final ItemSchema SCHEMA = ItemSchema.of(
            "Sample",
            TABLE,
            List.of(
                    AttributeSchema.of("id", "id", Shape.STRING, AttributeSchema.Trait.REQUIRED),
                    AttributeSchema.of("note", "note", Shape.STRING)));
    private static final StringAttr<Map<String, AttributeValue>, String> ID = text("id");
    private static final StringAttr<Map<String, AttributeValue>, String> NOTE = text("note");
    private static final ItemType<Map<String, AttributeValue>> TYPE = new ItemType<>(SCHEMA, ItemCodec.raw()) {
        @Override
        public Key<Map<String, AttributeValue>> keyOf(Map<String, AttributeValue> item) {
            return Key.from(TABLE, item);
        }

        @Override
        public List<Attr<Map<String, AttributeValue>, ?>> attributes() {
            return List.of(ID, NOTE);
        }
    };

    private static StringAttr<Map<String, AttributeValue>, String> text(String name) {
        return new StringAttr<>(Place.of(SCHEMA.attribute(name), Scalars.string()));
    }

    /** Reads from this table under its deployed name, or with none, from the service alone. */
    void run(@Nullable TableDefinition table) {
        Map<String, AttributeValue> item = DynamoJson.read(ItemCodec.raw(), SAMPLE);
        rehearse(session(new Rehearsal(backend, item)), item);
        Call<?> read =
                table == null ? Call.of(DescribeEndpointsRequest.builder().build()) : get(table);
        try {
            session(backend).run(Operation.send(read.watchedBy(failure -> false)));
        } catch (AbortedException interrupted) {
            throw interrupted;
        } catch (SdkException refused) {
            // A refusal has warmed as much as an answer, and what cannot be reached now may be by the first call.
        }
    }

    /** One that no listener hears. */
    private Session session(Backend through) {
        Drivers drivers = new Drivers(through, client, asyncClient, Runnable::run, 1);
        return new Session(drivers, name -> NO_TABLE, false, Clock.systemUTC(), null, false, Meter.reportingTo(null));
    }

    private void rehearse(Session session, Map<String, AttributeValue> item) {
        Table<Map<String, AttributeValue>> table = new Table<>(new TypedTable<>(session, TYPE, TABLE.name()));
        Key<Map<String, AttributeValue>> key = TYPE.keyOf(item);
        table.load(key);
        table.create(item);
        table.update(key, NOTE.set("c"));
        table.storeAll(List.of(item));
        new Transaction(session, List.of(table.actions().store(item))).commit();
        table.where(ID.eq("a").and(NOTE.ge("b"))).getAll();
        new Partiql(session)
                .select(TYPE, "SELECT * FROM sample WHERE id = ?", "a")
                .many()
                .toList();
        if (asyncClient != null) {
            table.async().load(key).join();
        }
    }

    private static Call<?> get(TableDefinition table) {
        Map<String, AttributeValue> key = new HashMap<>();
        for (KeyAttribute attribute : table.keys()) {
            key.put(
                    attribute.name(),
                    switch (attribute.type()) {
                        case N -> AttributeValue.fromN("0");
                        case B -> AttributeValue.fromB(SdkBytes.fromUtf8String("warm-up"));
                        default -> AttributeValue.fromS("warm-up");
                    });
        }
        return Call.reading(
                GetItemRequest.builder().tableName(table.name()).key(key).build(), ItemCodec.raw());
    }
}
