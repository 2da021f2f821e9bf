package demo.notes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynamogen.Dynamo;
import dev.dynamogen.embedded.EmbeddedDynamo;
import org.junit.jupiter.api.Test;

class NamedModuleTest {
    @Test
    void storesAndQueries() {
        try (var engine = EmbeddedDynamo.start();
                Dynamo db = Dynamo.builder().client(engine.clientBuilder()).build()) {
            engine.createTables(DynamoTables.ALL);
            NoteTable.on(db).store(new Note("ada", 1, "first"));
            NoteTable.on(db).store(new Note("ada", 2, "second"));

            assertThat(new NotesQueries(db).latest("ada")).contains(new Note("ada", 2, "second"));
            assertThat(NotesQueries.class.getModule().getName()).isEqualTo("demo.notes");
        }
    }
}
