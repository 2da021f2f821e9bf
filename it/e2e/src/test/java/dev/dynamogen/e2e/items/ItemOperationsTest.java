package dev.dynamogen.e2e.items;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.dynamogen.codec.MappingException;
import dev.dynamogen.e2e.Handles;
import dev.dynamogen.item.Key;
import dev.dynamogen.result.ItemNotFoundException;
import dev.dynamogen.table.AsyncTable;
import dev.dynamogen.table.PartialLoad;
import dev.dynamogen.table.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.ResourceNotFoundException;

class ItemOperationsTest {
    private static final Table<Note> NOTES = NoteTable.on(Handles.shared(), "item-operations");

    @BeforeAll
    static void createTable() {
        NOTES.createTable();
    }

    @Test
    void storesFindsAndRemoves() {
        Note note = Note.of("inbox", 1, "Buy milk");
        Key<Note> key = NoteTable.key("inbox", 1);

        assertThat(NOTES.store(note)).isEqualTo(note);
        assertThat(NOTES.find(key)).contains(note);
        assertThat(NOTES.consistentRead().load(key)).isEqualTo(note);

        NOTES.remove(note);
        assertThat(NOTES.find(key)).isEmpty();
        assertThatThrownBy(() -> NOTES.load(key))
                .isInstanceOf(ItemNotFoundException.class)
                .hasMessage("Table item-operations has no item with the key {folder=inbox, number=1}");
    }

    @Test
    void returnsTheOldItem() {
        Note first = Note.of("old", 1, "first");
        Note second = Note.of("old", 1, "second");

        assertThat(NOTES.storeReturning(first)).isEmpty();
        assertThat(NOTES.storeReturning(second)).contains(first);
        assertThat(NOTES.removeReturning(NoteTable.keyOf(first))).contains(second);
        assertThat(NOTES.removeReturning(first)).isEmpty();
    }

    @Test
    void doesTheSameWithoutBlocking() {
        AsyncTable<Note> notes = NOTES.async();
        Note note = Note.of("async", 1, "first");

        assertThat(notes.store(note)
                        .thenCompose(stored -> notes.find(NoteTable.keyOf(stored)))
                        .join())
                .contains(note);
        assertThat(notes.update(note, NoteTable.TEXT.set("second")).join().text())
                .isEqualTo("second");
        assertThat(notes.storeReturning(note).join()).map(Note::text).contains("second");
        notes.remove(note).join();
        assertThatThrownBy(notes.load(NoteTable.keyOf(note))::join).hasCauseInstanceOf(ItemNotFoundException.class);
    }

    @Test
    void anItemThatCannotBeEncodedFailsTheFuture() {
        CompletableFuture<Note> stored = NOTES.async().store(new Note("nan", 1, null, null, Double.NaN));

        assertThatThrownBy(stored::join)
                .hasCauseInstanceOf(MappingException.class)
                .hasMessageContaining("weight");
    }

    @Test
    void takesARawUpdateExpression() {
        NOTES.store(Note.of("raw", 1, "draft"));

        Note updated = NOTES.update(
                NoteTable.key("raw", 1),
                "SET #s = :s ADD weight :w",
                Map.of("#s", "status"),
                Map.of(":s", AttributeValue.fromS("sent"), ":w", AttributeValue.fromN("1.5")));

        assertThat(updated).isEqualTo(new Note("raw", 1, "draft", "sent", 1.5));
    }

    @Test
    void theSdksExceptionsArriveAsTheyAre() {
        Table<Note> missing = NoteTable.on(Handles.shared(), "never-created");

        assertThat(catchThrowableOfType(ResourceNotFoundException.class, () -> missing.find(NoteTable.key("a", 1)))
                        .requestId())
                .isNotBlank();
        assertThatThrownBy(() -> missing.storeAll(List.of(Note.of("a", 1, "x"))))
                .isInstanceOf(ResourceNotFoundException.class);
        assertThatThrownBy(missing.async().find(NoteTable.key("a", 1))::join)
                .hasCauseInstanceOf(ResourceNotFoundException.class);
    }

    @Test
    void batchesAreSplitAndTheLastOfARepeatedKeyWins() {
        List<Note> notes = IntStream.range(0, 130)
                .mapToObj(i -> Note.of("batch", i, "note " + i))
                .toList();
        List<Key<Note>> keys = Stream.concat(notes.stream(), Stream.of(notes.get(0), Note.of("batch", -1, "")))
                .map(NoteTable::keyOf)
                .toList();

        NOTES.storeAll(Stream.concat(Stream.of(Note.of("batch", 7, "overwritten")), notes.stream())
                .toList());
        assertThat(NOTES.loadAll(keys)).containsExactlyInAnyOrderElementsOf(notes);

        NOTES.async().removeAll(notes.subList(0, 60)).join();
        assertThat(NOTES.async().loadAll(keys).join()).containsExactlyInAnyOrderElementsOf(notes.subList(60, 130));

        NOTES.removeAll(keys);
        assertThat(NOTES.tryLoadAll(keys)).isEqualTo(new PartialLoad<Note>(List.of(), List.of()));
    }

    @Test
    void aBatchWithAnOversizedItemThrowsAndWritesNothing() {
        List<Note> notes = new ArrayList<>(IntStream.range(0, 30)
                .mapToObj(i -> Note.of("oversized", i, "fine"))
                .toList());
        notes.add(Note.of("oversized", 30, "x".repeat(410_000)));

        assertThatThrownBy(() -> NOTES.storeAll(notes))
                .isInstanceOf(MappingException.class)
                .hasMessageContaining("409600");
        assertThat(NOTES.find(NoteTable.key("oversized", 0))).isEmpty();
    }
}
