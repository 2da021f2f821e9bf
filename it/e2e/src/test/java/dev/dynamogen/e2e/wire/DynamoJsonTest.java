package dev.dynamogen.e2e.wire;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynamogen.codec.MappingException;
import dev.dynamogen.json.Change;
import dev.dynamogen.json.DynamoJson;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("no-server")
class DynamoJsonTest {
    @Test
    void oneItem() {
        String json = DynamoJson.write(NoteCodec.INSTANCE, new Note("n1", "Hello"));
        Note note = DynamoJson.read(NoteCodec.INSTANCE, json);

        assertThat(json).isEqualTo("{\"id\":{\"S\":\"n1\"},\"text\":{\"S\":\"Hello\"}}");
        assertThat(note).isEqualTo(new Note("n1", "Hello"));
    }

    @Test
    void anExport(@TempDir Path folder) throws IOException {
        List<Note> notes = List.of(new Note("n1", "Hello"), new Note("n2", "two\nlines"));
        Path file = folder.resolve("data.json.gz");
        List<Note> found = new ArrayList<>();

        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
            DynamoJson.writeExport(NoteCodec.INSTANCE, notes, out);
        }
        try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
            DynamoJson.readExport(NoteCodec.INSTANCE, in).forEach(found::add);
        }

        assertThat(found).isEqualTo(notes);
    }

    @Test
    void aRecordThatDoesNotFitHidesNoOther() {
        String event = """
                {"Records": [
                  {"eventName": "INSERT", "dynamodb": {"SequenceNumber": "1", "Keys": {"id": {"S": "a"}},
                    "NewImage": {"id": {"S": "a"}, "text": {"N": "5"}}}},
                  {"eventName": "INSERT", "dynamodb": {"SequenceNumber": "2", "Keys": {"id": {"S": "b"}},
                    "NewImage": {"id": {"S": "b"}, "text": {"S": "Hello"}}}}]}
                """;
        List<Note> found = new ArrayList<>();
        List<String> failed = new ArrayList<>();

        for (Change<Note> change : DynamoJson.readStreamEvent(NoteCodec.INSTANCE, event)) {
            try {
                change.newItem().ifPresent(found::add);
            } catch (MappingException e) {
                failed.add(change.sequenceNumber().orElseThrow());
            }
        }

        assertThat(found).containsExactly(new Note("b", "Hello"));
        assertThat(failed).containsExactly("1");
    }
}
