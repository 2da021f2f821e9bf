package dev.dynamogen.e2e.items;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynamogen.Dynamo;
import dev.dynamogen.e2e.Handles;
import dev.dynamogen.result.ItemNotFoundException;
import dev.dynamogen.servers.TestServer;
import dev.dynamogen.table.Table;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;

class HandleTest {
    private static final Note NOTE = Note.of("inbox", 1, "text");

    @Test
    void anEntryBeatsThePrefixAndRequestsGoThere() {
        try (Dynamo db = Handles.builder()
                        .tablePrefix("myapp-")
                        .tables(NoteTable.DEFINITION)
                        .tableName("note", "notes-prod-8f21c")
                        .build();
                DynamoDbClient sdk = TestServer.shared().clientBuilder().build()) {
            NoteTable.on(db).createTable();
            NoteTable.on(db, "archive").async().createTable().join();
            NoteTable.on(db, "archive").store(NOTE);

            assertThat(sdk.scan(scan -> scan.tableName("notes-prod-8f21c")).count())
                    .isZero();
            assertThat(sdk.scan(scan -> scan.tableName("myapp-archive")).count())
                    .isEqualTo(1);
        }
    }

    @Test
    void aResolverReplacesThePrefix() {
        try (Dynamo db = Handles.builder()
                .tablePrefix("myapp-")
                .tableResolver(name -> name.equals("note") ? "tenant1.note" : "a b")
                .build()) {
            assertThat(NoteTable.on(db).name()).isEqualTo("tenant1.note");
            assertThatThrownBy(() -> NoteTable.on(db, "other").store(NOTE))
                    .hasMessageContaining("Table other resolves to \"a b\"");
        }
    }

    @Test
    void mistakesAreRefusedAtBuild() {
        assertThatThrownBy(Handles.builder().tables(NoteTable.DEFINITION).tableName("notes", "prod")::build)
                .hasMessageContaining("names no declared table; those are [note]");
        assertThatThrownBy(Handles.builder().tableName("note", "prod")::build).hasMessageContaining("DynamoTables.ALL");
        assertThatThrownBy(Handles.builder().tablePrefix("my app/")::build).hasMessageContaining("prefix");
        assertThatThrownBy(() -> Dynamo.builder().cursorSecret(new byte[15]))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessage("A cursor secret needs at least 16 bytes, not 15");
        assertThatThrownBy(Dynamo.builder()::build).hasMessageContaining("needs a client");
        assertThatThrownBy(() -> NoteTable.on(Handles.shared(), "no")).hasMessageContaining("3 to 255");
    }

    @Test
    void leavesAGivenClientOpen() {
        try (DynamoDbClient client = TestServer.shared().clientBuilder().build()) {
            try (Dynamo db = Dynamo.of(client)) {
                NoteTable.on(db, "given-client").createTable();
                assertThatThrownBy(() -> NoteTable.on(db).async().store(NOTE).join())
                        .hasMessageContaining("no async client");
            }
            assertThat(client.listTables().tableNames()).isNotEmpty();
        }
    }

    @Test
    void blockingCallsWorkOnAnAsyncClientAlone() {
        try (Dynamo db = Dynamo.builder()
                .asyncClient(TestServer.shared().asyncClientBuilder())
                .build()) {
            Table<Note> notes = NoteTable.on(db, "async-only");
            notes.createTable();
            notes.store(NOTE);

            assertThat(notes.scan()).containsExactly(NOTE);
            assertThatThrownBy(() -> notes.load(NoteTable.key("inbox", 2))).isInstanceOf(ItemNotFoundException.class);
        }
    }
}
