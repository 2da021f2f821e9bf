package dev.dynamogen.partiql;

import dev.dynamogen.codec.ItemCodec;
import dev.dynamogen.codec.MappingException;
import dev.dynamogen.internal.partiql.BoundPartiql;
import dev.dynamogen.internal.partiql.Outcome;
import dev.dynamogen.internal.partiql.SingleRead;
import dev.dynamogen.internal.partiql.StatementWrite;
import dev.dynamogen.internal.request.Call;
import dev.dynamogen.internal.request.Operation;
import dev.dynamogen.internal.request.StoredRows;
import dev.dynamogen.internal.syntax.Statement.Verb;
import dev.dynamogen.internal.syntax.StatementText;
import dev.dynamogen.internal.write.SingleWrite;
import dev.dynamogen.item.ItemType;
import dev.dynamogen.result.ConditionFailedException;
import dev.dynamogen.result.OutcomeUnknownException;
import dev.dynamogen.spi.codec.Mismatches;
import java.time.Instant;
import java.util.Map;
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
        StatementWrite write = prepared(false, null);
        return SingleWrite.send(write.write(), write.returnsOld(), sent -> {
                    StatementText<AttributeValue> text = write.text(sent);
                    ExecuteStatementRequest request = ExecuteStatementRequest.builder()
                            .statement(text.text())
                            .parameters(SingleRead.parameters(text))
                            .returnValuesOnConditionCheckFailure(ReturnValuesOnConditionCheckFailure.ALL_OLD)
                            .build();
                    return Call.<Map<String, AttributeValue>>reading(request, ItemCodec.raw());
                })
                .map(reply -> write.outcome(reply.item().orElse(null)))
                .recover(failure -> {
                    if (!takesAsAnswer(failure)) {
                        throw failure;
                    }
                    return Operation.done(Outcome.DUPLICATE);
                })
                .map(this::result);
    }

    /** Whether the refusal is an answer for this statement, rather than a failure. */
    boolean takesAsAnswer(RuntimeException refusal) {
        return refusal instanceof DuplicateItemException
                && binding.written().options().ifNotExists();
    }

    /** What it returns once a transaction has made it. */
    R resultInTransaction() {
        if (binding.written().options().returning() != null) {
            throw new IllegalStateException(
                    "The write was made, but DynamoDB returns no items from a transaction of writes: " + this);
        }
        return result.apply(Outcome.of(null));
    }

    /** What it returns, once it has been made. */
    R result(Outcome outcome) {
        ItemType<?> type = binding.type();
        try {
            return type == null
                    ? result.apply(outcome)
                    : new StoredRows(binding.table(), type.schema().table(), null)
                            .decode(item -> result.apply(outcome), outcome.item());
        } catch (MappingException unread) {
            throw Mismatches.afterWrite(unread);
        }
    }

    /**
     * The write as it is sent.
     *
     * @param at the time of the write, when it is not that of the statement's making
     */
    StatementWrite prepared(boolean inTransaction, @Nullable Instant at) {
        if (binding.written().verb() == Verb.EXISTS && !inTransaction) {
            throw new IllegalArgumentException(
                    "EXISTS is a condition, which only a transaction of writes takes: " + this);
        }
        return StatementWrite.of(binding, at == null ? now : at, !inTransaction);
    }
}
