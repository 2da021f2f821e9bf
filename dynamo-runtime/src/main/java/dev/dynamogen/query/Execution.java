package dev.dynamogen.query;

import dev.dynamogen.request.Chunk;
import dev.dynamogen.request.Operation;
import dev.dynamogen.result.Page;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * The ways to read a route's rows, in the order that its requests give them.
 *
 * @param <R> the type of the rows
 */
final class Execution<R> {
    private final Cursors<R> cursors;
    private final Walk<R> start;

    /** Refuses a bad cursor, before any request. */
    Execution(Spec<?> spec, Route route, RowMaker<R> maker, Supplier<String> identity) {
        BatchReader<R> reader = new BatchReader<>(spec, route, maker);
        this.cursors = new Cursors<>(reader, identity);
        if (spec.cursor != null) {
            start = cursors.read(spec.cursor);
        } else if (spec.startKey != null && route.partitions() == 1) {
            start = new Walk<>(reader, List.of(Lane.at(0, spec.startKey)), 1, 0, 0);
        } else {
            start = new Walk<>(reader, List.of(), 0, 0, 0);
        }
    }

    Operation<Chunk<R>> chunks() {
        return start.chunks();
    }

    Operation<Optional<R>> first() {
        return first(start);
    }

    private Operation<Optional<R>> first(Walk<R> walk) {
        if (walk.isFinished()) {
            return Operation.done(Optional.empty());
        }
        return walk.advance(1, false)
                .then(step -> step.rows().isEmpty()
                        ? first(step.rest())
                        : Operation.done(Optional.of(step.rows().get(0))));
    }

    Operation<Long> count() {
        return Chunk.forEach(chunks(), row -> {});
    }

    /** A page of so many rows, or of all that are left, however many requests that takes. */
    Operation<Page<R>> page(int size) {
        return Operation.defer(() -> fill(new Walk.Step<>(new ArrayList<>(), 0, start, null), size));
    }

    private Operation<Page<R>> fill(Walk.Step<R> done, int size) {
        Walk<R> walk = done.rest();
        if (walk.isFinished() || done.rows().size() == size) {
            return Operation.done(page(done));
        }
        return walk.advance(Math.min(size - done.rows().size(), walk.allowance()), true)
                .then(step -> {
                    done.rows().addAll(step.rows());
                    return fill(
                            new Walk.Step<>(done.rows(), done.scanned() + step.scanned(), step.rest(), step.last()),
                            size);
                });
    }

    /** The page that one request gives. */
    Operation<Page<R>> onePage() {
        return start.isFinished()
                ? Operation.done(page(new Walk.Step<>(List.of(), 0, start, null)))
                : start.advance(start.allowance(), true).map(this::page);
    }

    private Page<R> page(Walk.Step<R> step) {
        Walk<R> rest = step.rest();
        Map<String, AttributeValue> position = rest.isFinished()
                ? null
                : rest.reader().route().partitions() == 1 ? rest.lanes().get(0).position() : step.last();
        return new Page<>(
                step.rows(),
                step.scanned(),
                position == null ? Map.of() : cursors.keyOf(position),
                () -> cursors.write(rest));
    }
}
