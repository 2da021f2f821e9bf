package dev.dynamogen.notes;

import dev.dynamogen.Dynamo;
import dev.dynamogen.query.Query;
import dev.dynamogen.result.Page;
import dev.dynamogen.table.Table;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.server.ResponseStatusException;

/** It trusts the owner in the path; a real service takes that from the signed-in user. */
@RestController
@RequestMapping("/owners/{owner}/notes")
class NotesController {
    private static final int LARGEST_PAGE = 100;

    /** What a client sends to make a note. */
    record Draft(String text) {}

    /** What a client sends to change one: the new text, and the version that it last saw. */
    record Edit(String text, long version) {}

    /** A page, and the cursor of the next one unless this is the last. */
    record NotePage(List<Note> notes, @Nullable String next) {}

    private final Table<Note> notes;

    NotesController(Dynamo db) {
        this.notes = NoteTable.on(db).consistentRead();
    }

    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    Note create(@PathVariable String owner, @RequestBody Draft draft) {
        return notes.create(new Note(owner, UUID.randomUUID(), draft.text(), null, 0));
    }

    @GetMapping
    NotePage newestFirst(
            @PathVariable String owner,
            @RequestParam(defaultValue = "20") int size,
            @RequestParam Optional<String> cursor) {
        if (size < 1 || size > LARGEST_PAGE) {
            throw new ResponseStatusException(HttpStatus.BAD_REQUEST, "size must be 1 to " + LARGEST_PAGE);
        }
        Query<Note> query = notes.where(NoteTable.OWNER.eq(owner)).orderBy(NoteTable.CREATED.desc());

        Page<Note> page = cursor.map(query::after).orElse(query).page(size);
        return new NotePage(page.items(), page.cursor().orElse(null));
    }

    @GetMapping("/{id}")
    Note get(@PathVariable String owner, @PathVariable UUID id) {
        return notes.load(NoteTable.key(owner, id));
    }

    @PutMapping("/{id}")
    Note edit(@PathVariable String owner, @PathVariable UUID id, @RequestBody Edit edit) {
        Note asSeen = new Note(owner, id, edit.text(), null, edit.version());
        return notes.update(asSeen, NoteTable.TEXT.set(edit.text()));
    }

    @DeleteMapping("/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void delete(@PathVariable String owner, @PathVariable UUID id, @RequestParam long version) {
        notes.remove(NoteTable.key(owner, id), NoteTable.VERSION.eq(version));
    }
}
