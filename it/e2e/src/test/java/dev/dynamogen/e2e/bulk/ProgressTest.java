package dev.dynamogen.e2e.bulk;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynamogen.e2e.items.Note;
import dev.dynamogen.e2e.items.NoteTable;
import dev.dynamogen.table.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ProgressTest extends OnWatchedEngine {
    private static final List<Note> NOTES = notes(300);

    static Stream<Named<Consumer<Table<Note>>>> jobs() {
        return Stream.of(
                Named.of("storeAll", notes -> notes.storeAll(NOTES)),
                Named.of(
                        "loadAll",
                        notes -> notes.loadAll(
                                NOTES.stream().map(NoteTable::keyOf).toList())),
                Named.of(
                        "removeAll",
                        notes -> notes.removeAll(
                                NOTES.stream().map(NoteTable::keyOf).toList())),
                Named.of(
                        "raw scan",
                        notes -> notes.scan(request -> request.limit(70)).toList()),
                Named.of("getAll", notes -> notes.all().scan().requestSize(70).getAll()),
                Named.of("count", notes -> notes.all().scan().requestSize(70).count()),
                Named.of(
                        "stream",
                        notes -> assertThat(notes.all().scan().requestSize(70).readAhead().stream())
                                .hasSize(300)),
                Named.of("parallel", notes -> notes.all().scan().parallel(4).getAll()),
                Named.of(
                        "async",
                        notes -> notes.all().scan().parallel(4).async().count().join()),
                Named.of(
                        "deleteAll",
                        notes -> notes.where(NoteTable.NUMBER.ge(0)).scan().deleteAll()),
                Named.of("audit", Table::audit),
                Named.of("backfill", Table::backfill));
    }

    @ParameterizedTest
    @MethodSource("jobs")
    void theListenerHearsAGrowingCountThatEndsAtTheWhole(Consumer<Table<Note>> job) {
        table.storeAll(NOTES);
        List<Long> heard = new ArrayList<>();

        job.accept(table.onProgress(heard::add));

        assertThat(heard).hasSizeGreaterThan(1).isSorted().endsWith(300L);
    }
}
