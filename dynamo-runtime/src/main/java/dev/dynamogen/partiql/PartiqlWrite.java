package dev.dynamogen.partiql;

import dev.dynamogen.codec.ItemCodec;
import dev.dynamogen.codec.MappingException;
import dev.dynamogen.internal.partiql.BoundPartiql;
import dev.dynamogen.internal.partiql.ItemStatement;
import dev.dynamogen.internal.partiql.Outcome;
import dev.dynamogen.internal.request.Call;
import dev.dynamogen.internal.request.Operation;
import dev.dynamogen.internal.request.StoredRows;
import dev.dynamogen.internal.syntax.Statement;
import dev.dynamogen.internal.syntax.Statement.Verb;
import dev.dynamogen.internal.syntax.StatementText;
import dev.dynamogen.internal.write.SingleWrite;
import dev.dynamogen.item.ItemType;
import dev.dynamogen.result.ConditionFailedException;
import dev.dynamogen.result.OutcomeUnknownException;
import dev.dynamogen.spi.codec.Mismatches;
import java.time.Instant;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.DuplicateItemException;
import software.amazon.awssdk.services.dynamodb.model.ExecuteStatementRequest;
import software.amazon.awssdk.services.dynamodb.model.ReturnValuesOnConditionCheckFailure;

/**
 * An {@code INSERT}, {@code UPDATE} or {@code DELETE}, or an {@code EXISTS} for a transaction. Its timestamps are those
 * of the moment when it was made, so that a transaction can be repeated with its token.
 *
 * @param <R> what it returns
 */
public final class PartiqlWrite<R extends @Nullable Object> extends PartiqlStatement<R> {
    private final Function<Outcome, R> result;
    private final Instant now;

    /** Applications get one from {@link Partiql#write} or a declared statement. */
    public PartiqlWrite(BoundPartiql binding, Function<Outcome, R> result) {
        super(binding);
        this.result = result;
        this.now = binding.session().clock().instant();
    }

    /**
     * Makes the write.
     *
     * @throws ConditionFailedException with the stored item, when the {@code WHERE} clause does not hold, or an {@code
     *     UPDATE} finds no item
     * @throws DuplicateItemException when an {@code INSERT} finds its key taken
     * @throws OutcomeUnknownException when a reply was lost, and the write may have been made
     */
    public R execute() {
        return binding.session().run(operation());
    }

    /** The same write, without blocking. */
    public Async async() {
        return new Async();
    }

    /** A write on the async client. */
    public final class Async {
        private Async() {}

        /** As {@link PartiqlWrite#execute}. */
        public CompletableFuture<R> execute() {
            return binding.session().start(PartiqlWrite.this::operation);
        }
    }

    private Operation<R> operation() {
        ItemStatement<R> prepared = prepared(false, null);
        return SingleWrite.send(Objects.requireNonNull(prepared.write()), prepared.returnsOld(), sent -> {
                    StatementText<AttributeValue> text = prepared.as(sent).text();
                    ExecuteStatementRequest request = ExecuteStatementRequest.builder()
                            .statement(text.text())
                            .parameters(text.parameters())
                            .returnValuesOnConditionCheckFailure(ReturnValuesOnConditionCheckFailure.ALL_OLD)
                            .build();
                    return Call.<Map<String, AttributeValue>>reading(request, ItemCodec.raw());
                })
                .map(reply -> prepared.resultOf(reply.item().orElse(null)).get())
                .recover(failure -> prepared.takesAsAnswer(failure)
                        ? Operation.done(result.apply(Outcome.DUPLICATE))
                        : Operation.failed(failure));
    }

    @Override
    ItemStatement<R> prepared(boolean inTransaction, @Nullable Instant at) {
        if (binding.written().verb() == Verb.EXISTS && !inTransaction) {
            throw new IllegalArgumentException(
                    "EXISTS is a condition, which only a transaction of writes takes: " + this);
        }
        Instant time = at == null ? now : at;
        Statement<AttributeValue> stored = binding.stored(time);
        return new ItemStatement<>(
                binding,
                inTransaction ? stored.withOptions(Statement.Options.of(null)) : stored,
                ItemStatement.write(binding, binding.type(), stored, time),
                false,
                inTransaction ? this::resultInTransaction : this::result);
    }

    private R resultInTransaction(Outcome outcome) {
        if (binding.written().options().returning() != null) {
            throw new IllegalStateException(
                    "The write was made, but DynamoDB returns no items from a transaction of writes: " + this);
        }
        return result.apply(outcome);
    }

    private R result(Outcome outcome) {
        ItemType<?> type = binding.type();
        try {
            return new StoredRows(
                            binding.table(), type == null ? null : type.schema().table(), null)
                    .decode(item -> result.apply(outcome), outcome.item());
        } catch (MappingException unread) {
            throw Mismatches.afterWrite(unread);
        }
    }
}
