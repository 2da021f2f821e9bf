package dev.dynamogen.internal.partiql;

import dev.dynamogen.codec.ItemCodec;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.expression.ValueModel;
import dev.dynamogen.internal.plan.KeyOrder;
import dev.dynamogen.internal.plan.TableOrIndex;
import dev.dynamogen.internal.plan.statement.Branches;
import dev.dynamogen.internal.query.Batch;
import dev.dynamogen.internal.query.CursorSeal;
import dev.dynamogen.internal.query.Execution;
import dev.dynamogen.internal.query.Feed;
import dev.dynamogen.internal.query.PlanCache;
import dev.dynamogen.internal.query.SortKeySpelling;
import dev.dynamogen.internal.request.Call;
import dev.dynamogen.internal.request.Operation;
import dev.dynamogen.internal.request.Reply;
import dev.dynamogen.internal.syntax.Columns;
import dev.dynamogen.internal.syntax.Statement;
import dev.dynamogen.internal.syntax.StatementText;
import dev.dynamogen.item.ItemType;
import dev.dynamogen.query.QueryOptions;
import dev.dynamogen.result.Page;
import dev.dynamogen.schema.TableDefinition;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.ExecuteStatementRequest;
import software.amazon.awssdk.services.dynamodb.model.ExecuteStatementResponse;

/**
 * One run of a {@code SELECT}: where it starts, and its requests.
 *
 * @param <R> the type of the rows
 */
public final class SelectRun<R> implements Feed {
    private final BoundPartiql binding;
    private final ItemCodec<R> maker;
    private final QueryOptions options;
    private final Resume start;
    private final SentRead read;
    private final SelectedRows<R> rows;

    /** The options that a plan depends on. */
    private record Variant(@Nullable String index, @Nullable Boolean descending, boolean hidesExpired, boolean isRaw) {}

    /** Starts where the options say. */
    public SelectRun(BoundPartiql binding, ItemCodec<R> maker, QueryOptions options) {
        this.binding = binding;
        this.maker = maker;
        this.options = options;
        this.start = options.cursor() != null
                ? Resume.of(new String(seal().open(options.cursor(), Resume.MOST_BYTES), StandardCharsets.UTF_8))
                : options.startKey() != null
                        ? Resume.ofKey(options.startKey())
                        : new Resume(null, binding.session().clock().instant(), limit(), true, "");

        this.read = plan();
        this.rows = new SelectedRows<>(binding, read, maker, options.unreadableHandler());
    }

    private SentRead plan() {
        ItemType<?> type = binding.type();
        boolean hideExpired = !options.includesExpired();
        if (type == null || !start.selectsKey()) {
            Statement<AttributeValue> wanted =
                    type == null ? binding.written() : FormatOneRead.of(binding, type, start.now(), hideExpired);
            return SentRead.paged(directed(wanted, BoundPartiql.VALUES), binding.source());
        }
        PlanCache.Planned<SentRead> kept = binding.planned(
                new Variant(
                        options.index(),
                        options.isDescending(),
                        hideExpired,
                        ItemCodec.raw().equals(maker)),
                start.now(),
                (written, values) -> {
                    TypedRead typed = new TypedRead(type, written, values);
                    return typed.paged(withKey(
                            directed(typed.wanted(hideExpired), values),
                            type.schema().table()));
                });
        return kept.plan().map(kept.values());
    }

    /** The statement with the primary key among its columns, to name a bad row by, unless a nested column has the name of a key. */
    private Statement<AttributeValue> withKey(Statement<AttributeValue> statement, TableDefinition table) {
        Set<Path> columns = new LinkedHashSet<>(statement.columns());
        if (columns.isEmpty()
                || ItemCodec.raw().equals(maker)
                || columns.stream().anyMatch(column -> !column.isTopLevel() && table.isKey(Columns.name(column)))) {
            return statement;
        }
        table.keys().forEach(key -> columns.add(Path.of(key.name())));
        return statement.withColumns(List.copyOf(columns));
    }

    private long limit() {
        AttributeValue limit = binding.written().options().limit();
        if (limit != null && (limit.n() == null || !limit.n().matches("[0-9]{1,18}"))) {
            throw new IllegalArgumentException("LIMIT takes a whole number of 0 or more: " + binding);
        }
        return limit == null ? Long.MAX_VALUE : Long.parseLong(limit.n());
    }

    private Statement<AttributeValue> directed(Statement<AttributeValue> statement, ValueModel<AttributeValue> values) {
        Boolean descending = options.isDescending();
        if (options.index() != null && !options.index().equals(Objects.requireNonNullElse(statement.index(), ""))) {
            throw new IllegalArgumentException(
                    "A PartiQL statement names its index in FROM, and no option can change that: " + binding);
        } else if (descending == null) {
            return statement;
        }
        TableOrIndex source = binding.source();
        if (source == null || binding.type() == null) {
            throw new IllegalArgumentException(
                    "A statement without an item type takes its direction from ORDER BY alone: " + binding);
        }
        List<Statement.Order> order = source.keys().stream()
                .map(key -> new Statement.Order(Path.of(key.name()), descending))
                .toList();
        String objection = new Branches<>(source, statement.where(), values).isScan()
                ? "it scans"
                : KeyOrder.objection(
                        binding.type().schema(), source, binding.written().where());
        if (objection != null) {
            throw new IllegalArgumentException(binding + " cannot be given a direction: " + objection);
        }
        return statement.withOptions(statement.options().withOrder(order));
    }

    public Execution<R> execution() {
        // A declared statement that scans is deliberate, since the build warns of it.
        TableOrIndex source = binding.session().refusesScans() && !binding.declared() ? binding.source() : null;
        if (source != null && new Branches<>(source, read.sent().where(), BoundPartiql.VALUES).isScan()) {
            throw new IllegalStateException("Scanning table " + binding.table()
                    + " is refused by requireDeliberateScans(): the statement gives no"
                    + " partition key with = or IN. Give one, or add scan() to the statement");
        }
        long limit = read.sent().where().isNever() ? 0 : start.remaining();
        return Execution.of(
                this,
                start.token() == null ? null : start.asKey(),
                limit,
                options.pageSize(),
                rows.stored,
                options.readsAhead());
    }

    public Operation<Page<R>> page() {
        return execution().onePage().map(page -> {
            Optional<Resume> next =
                    page.lastEvaluatedKey().map(key -> Resume.ofKey(key).after(page.count()));
            return new Page<>(
                    page.items(), page.scannedCount(), next.map(Resume::asKey).orElse(Map.of()), () -> {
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
                Objects.requireNonNullElse(text.parameters(), List.of()));
    }

    @Override
    public Operation<Batch> read(
            int partition, @Nullable Map<String, AttributeValue> from, int limit, boolean keepStored) {
        Resume at = from == null ? start : Resume.ofKey(from);
        if (read.check() == null
                && (ItemCodec.raw().equals(maker)
                        || read.sent().columns().stream().allMatch(Path::isTopLevel))) {
            return Operation.send(Call.reading(request(at.token(), limit), rows.stored.attempts(maker)))
                    .map(reply ->
                            batch(reply.items(), after(reply), reply.items().size(), limit));
        }
        SortKeySpelling spelling = read.spelling();
        Operation<WholeRuns.Part> part = spelling == null || !spelling.hasRuns()
                ? send(at, limit)
                : new WholeRuns(this::send, spelling).read(at, limit);
        return part.map(received -> batch(
                rows.attempts(received.rows()), received.next(), received.rows().size(), limit));
    }

    private Operation<WholeRuns.Part> send(Resume at, int limit) {
        return Operation.send(Call.reading(request(at.token(), limit), ItemCodec.raw()))
                .map(reply -> new WholeRuns.Part(reply.items(), after(reply)));
    }

    private ExecuteStatementRequest request(@Nullable String token, int limit) {
        StatementText<AttributeValue> text = binding.text(read.sent());
        return ExecuteStatementRequest.builder()
                .statement(text.text())
                .parameters(text.parameters())
                .consistentRead(options.isConsistentRead() ? true : null)
                .limit(limit == 0 ? null : limit)
                .nextToken(token)
                .build();
    }

    private @Nullable Resume after(Reply<?> reply) {
        String token = reply.response(ExecuteStatementResponse.class).nextToken();
        return token == null || token.isEmpty() ? null : start.at(token);
    }

    /** DynamoDB does not tell whether it filtered, so a reply that falls short of its limit is taken to say so. */
    private static Batch batch(List<?> attempts, @Nullable Resume next, int received, int limit) {
        return Batch.of(attempts, next == null ? null : next.asKey(), received, attempts.size() < limit);
    }
}
