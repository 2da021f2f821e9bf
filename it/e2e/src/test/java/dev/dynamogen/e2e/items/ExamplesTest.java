package dev.dynamogen.e2e.items;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynamogen.Dynamo;
import dev.dynamogen.e2e.DynamoTables;
import dev.dynamogen.embedded.EmbeddedDynamo;
import dev.dynamogen.item.Key;
import dev.dynamogen.result.Items;
import dev.dynamogen.table.Table;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.DynamoDbAsyncClientBuilder;
import software.amazon.awssdk.services.dynamodb.DynamoDbClientBuilder;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The examples in the manual's pages on the handle and on items. */
@Tag("own-engine")
class ExamplesTest {
    private final EmbeddedDynamo engine = EmbeddedDynamo.start();
    private final Dynamo db = open(engine.clientBuilder(), engine.asyncClientBuilder());

    private static Dynamo open(DynamoDbClientBuilder clientBuilder, DynamoDbAsyncClientBuilder asyncClientBuilder) {
        Dynamo db = Dynamo.builder()
                .client(clientBuilder)
                .asyncClient(asyncClientBuilder)
                .tablePrefix("myapp-")
                .tables(DynamoTables.ALL)
                .tableName("note", "notes-prod-8f21c")
                .build();
        return db;
    }

    @AfterEach
    void close() {
        db.close();
        engine.close();
    }

    @Test
    void singleItems() {
        Table<Note> notes = NoteTable.on(db);
        notes.createTable();

        Note stored = notes.store(Note.of("inbox", 1, "Buy milk"));
        Optional<Note> one = notes.find(NoteTable.key("inbox", 1));
        notes.remove(stored);
        CompletableFuture<Optional<Note>> found = notes.async().find(NoteTable.key("inbox", 1));

        assertThat(notes.name()).isEqualTo("notes-prod-8f21c");
        assertThat(one).contains(stored);
        assertThat(found.join()).isEmpty();
    }

    @Test
    void batchesAndRawReads() {
        Table<Note> notes = NoteTable.on(db);
        notes.createTable();
        List<Note> drafts = List.of(Note.of("drafts", 1, "a"), Note.of("drafts", 2, "b"));
        List<Key<Note>> keys = drafts.stream().map(NoteTable::keyOf).toList();
        Note kept = notes.store(Note.of("inbox", 1, "c"));

        notes.storeAll(drafts);
        List<Note> found = notes.loadAll(keys);
        notes.removeAll(keys);

        Items<Note> inbox = notes.query(request -> request.keyConditionExpression("folder = :f")
                .expressionAttributeValues(Map.of(":f", AttributeValue.fromS("inbox"))));
        Items<Note> firstOfFour = notes.scan(0, 4);

        assertThat(found).containsExactlyInAnyOrderElementsOf(drafts);
        assertThat(inbox).containsExactly(kept);
        assertThat(firstOfFour).isSubsetOf(kept);
    }
}
