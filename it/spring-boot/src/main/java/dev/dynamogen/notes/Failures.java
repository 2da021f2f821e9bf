package dev.dynamogen.notes;

import dev.dynamogen.codec.MappingException;
import dev.dynamogen.query.InvalidCursorException;
import dev.dynamogen.result.ConditionFailedException;
import dev.dynamogen.result.ItemNotFoundException;
import org.springframework.http.HttpStatus;
import org.springframework.http.ProblemDetail;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;

/** Turns the runtime's exceptions into HTTP replies. */
@RestControllerAdvice
class Failures {
    @ExceptionHandler(ItemNotFoundException.class)
    ProblemDetail notFound() {
        return ProblemDetail.forStatusAndDetail(HttpStatus.NOT_FOUND, "There is no such note");
    }

    /** The exception carries the stored note, so the client can merge without another read. */
    @ExceptionHandler
    ProblemDetail conflict(ConditionFailedException failed) {
        return failed.item(NoteCodec.INSTANCE).map(Failures::changedSince).orElseGet(this::notFound);
    }

    @ExceptionHandler(InvalidCursorException.class)
    ProblemDetail badCursor() {
        return ProblemDetail.forStatusAndDetail(HttpStatus.BAD_REQUEST, "The cursor is not one of this list");
    }

    @ExceptionHandler({MappingException.class, IllegalArgumentException.class})
    ProblemDetail cannotBeStored(RuntimeException refusal) {
        return ProblemDetail.forStatusAndDetail(HttpStatus.BAD_REQUEST, refusal.getMessage());
    }

    private static ProblemDetail changedSince(Note current) {
        ProblemDetail problem =
                ProblemDetail.forStatusAndDetail(HttpStatus.CONFLICT, "The note has changed since that version");
        problem.setProperty("current", current);
        return problem;
    }
}
