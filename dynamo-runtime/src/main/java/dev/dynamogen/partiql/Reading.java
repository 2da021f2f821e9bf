package dev.dynamogen.partiql;

import dev.dynamogen.codec.ItemCodec;
import dev.dynamogen.expression.Path;
import dev.dynamogen.plan.KeyOrder;
import dev.dynamogen.plan.Target;
import dev.dynamogen.plan.statement.Branches;
import dev.dynamogen.plan.statement.Source;
import dev.dynamogen.query.CursorSeal;
import dev.dynamogen.query.QueryOptions;
import dev.dynamogen.request.Call;
import dev.dynamogen.request.Chunk;
import dev.dynamogen.request.Operation;
import dev.dynamogen.request.Reply;
import dev.dynamogen.result.Page;
import dev.dynamogen.syntax.Statement;
import dev.dynamogen.syntax.StatementText;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.ExecuteStatementRequest;
import software.amazon.awssdk.services.dynamodb.model.ExecuteStatementResponse;

/**
 * One run of a {@code SELECT}, request by request.
 *
 * @param <R> the type of the rows
 */
final class Reading<R> {
    /** After a request that a filter left short of the limit, the next reads this many times as much. */
    private static final int GROWTH = 16;

    private record Part<R>(
            List<R> rows, int received, @Nullable Resume next) {}

    private final Binding binding;
    private final RowForm<R> form;
    private final QueryOptions options;
    private final Resume start;
    private final SentRead read;

    /** Starts where the options say, for at most this many rows. */
    Reading(Binding binding, RowForm<R> form, QueryOptions options, long most) {
        this.binding = binding;
        this.form = form;
        this.options = options;
        Resume from = options.cursor() != null
                ? Resume.of(new String(seal().open(options.cursor(), Resume.MOST_BYTES), StandardCharsets.UTF_8))
                : options.startKey() != null
                        ? Resume.ofKey(options.startKey())
                        : new Resume(null, binding.session().clock().instant(), limit());
        this.start = new Resume(from.token(), from.now(), Math.min(from.remaining(), most));
        Statement<AttributeValue> wanted = directed(binding.stored(start.now(), !options.includesExpired()));
        this.read = binding.isPlain() ? new SentRead(wanted, wanted, false) : SentRead.paged(wanted, binding.source());
    }

    private long limit() {
        AttributeValue limit = binding.written().options().limit();
        if (limit != null && (limit.n() == null || !limit.n().matches("[0-9]{1,18}"))) {
            throw new IllegalArgumentException("LIMIT takes a whole number of 0 or more: " + binding);
        }
        return limit == null ? Long.MAX_VALUE : Long.parseLong(limit.n());
    }

    private Statement<AttributeValue> directed(Statement<AttributeValue> statement) {
        Boolean descending = options.isDescending();
        if (options.index() != null && !options.index().equals(Objects.requireNonNullElse(statement.index(), ""))) {
            throw new IllegalArgumentException(
                    "A PartiQL statement names its index in FROM, and no option can change that: " + binding);
        } else if (descending == null) {
            return statement;
        }
        Source source = binding.source();
        if (source == null || binding.type() == null) {
            throw new IllegalArgumentException(
                    "A statement on raw attributes takes its direction from ORDER BY alone: " + binding);
        }
        List<Statement.Order> order = source.keys().stream()
                .map(key -> new Statement.Order(Path.of(key.name()), descending))
                .toList();
        String objection = new Branches<>(source, statement.where(), Binding.VALUES).isScan()
                ? "it scans"
                : KeyOrder.objection(
                        binding.type().schema(),
                        Target.of(source.table(), source.index()),
                        binding.written().where());
        if (objection != null) {
            throw new IllegalArgumentException(binding + " cannot be given a direction: " + objection);
        }
        return statement.withOptions(statement.options().withOrder(order));
    }

    Operation<Chunk<R>> chunks() {
        return chunks(start, start.remaining());
    }

    private Operation<Chunk<R>> chunks(Resume from, long size) {
        return request(from, size).map(part -> {
            Resume next = part.next();
            return new Chunk<>(
                    part.rows(),
                    next == null
                            ? null
                            : Operation.defer(() -> chunks(next, Math.min(size, Integer.MAX_VALUE) * GROWTH)));
        });
    }

    Operation<Page<R>> page() {
        return request(start, start.remaining()).map(part -> {
            Optional<Resume> next = Optional.ofNullable(part.next());
            return new Page<>(
                    part.rows(), part.received(), next.map(Resume::asKey).orElse(Map.of()), () -> {
                        CursorSeal seal = seal();
                        return next.map(resume -> seal.seal(resume.text().getBytes(StandardCharsets.UTF_8)));
                    });
        });
    }

    private CursorSeal seal() {
        StatementText<AttributeValue> text = binding.text(binding.written());
        return new CursorSeal(
                binding.session(),
                text.text() + " " + limit() + " " + options.isDescending() + " " + options.includesExpired(),
                text.parameters());
    }

    private Operation<Part<R>> request(Resume from, long size) {
        if (read.sent().where().isNever() || from.remaining() == 0) {
            return Operation.done(new Part<>(List.of(), 0, null));
        }
        StatementText<AttributeValue> text = binding.text(read.sent());
        long evaluated = options.pageSize() > 0 ? options.pageSize() : size;
        ExecuteStatementRequest request = ExecuteStatementRequest.builder()
                .statement(text.text())
                .parameters(text.parameters().isEmpty() ? null : text.parameters())
                .consistentRead(options.isConsistentRead() ? true : null)
                .limit(evaluated < Integer.MAX_VALUE ? (Integer) (int) evaluated : null)
                .nextToken(from.token())
                .build();
        ItemCodec<R> codec = form.codec();
        if (codec != null && !read.isCheckedHere()) {
            return Operation.send(Call.reading(request, codec)).map(reply -> part(from, reply, reply.items()));
        }
        return Operation.send(Call.reading(request, ItemCodec.raw()))
                .map(reply -> part(
                        from,
                        reply,
                        reply.items().stream()
                                .map(row -> form.row(read, row))
                                .filter(Objects::nonNull)
                                .toList()));
    }

    private Part<R> part(Resume from, Reply<?> reply, List<R> rows) {
        if (rows.size() >= from.remaining()) {
            return new Part<>(
                    rows.subList(0, (int) from.remaining()), reply.items().size(), null);
        }
        String token = reply.response(ExecuteStatementResponse.class).nextToken();
        return new Part<>(
                rows,
                reply.items().size(),
                token == null || token.isEmpty()
                        ? null
                        : new Resume(token, from.now(), from.remaining() - rows.size()));
    }
}
