package dev.dynamogen.partiql;

import dev.dynamogen.codec.ItemCodec;
import dev.dynamogen.request.Call;
import dev.dynamogen.request.Operation;
import dev.dynamogen.result.ConditionFailedException;
import dev.dynamogen.syntax.Statement;
import dev.dynamogen.syntax.Statement.Verb;
import java.time.Instant;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.ConditionalCheckFailedException;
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

    PartiqlWrite(Binding binding, Function<Outcome, R> result) {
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
        Member<R> member = member(false);
        ExecuteStatementRequest request = ExecuteStatementRequest.builder()
                .statement(member.text().text())
                .parameters(member.parameters())
                .returnValuesOnConditionCheckFailure(ReturnValuesOnConditionCheckFailure.ALL_OLD)
                .build();
        return Operation.send(Call.reading(request, ItemCodec.raw()))
                .map(reply -> Outcome.of(reply.item().orElse(null)))
                .recover(failure -> Operation.done(after(failure)))
                .map(result);
    }

    /** The outcome when a failure is none for this statement; otherwise throws it in its typed form. */
    Outcome after(RuntimeException failure) {
        if (failure instanceof DuplicateItemException
                && binding.written().options().ifNotExists()) {
            return Outcome.DUPLICATE;
        } else if (failure instanceof ConditionalCheckFailedException failed) {
            throw new ConditionFailedException(
                    (failed.item().isEmpty() ? "No item has the key of " : "The item does not meet the condition of ")
                            + this,
                    failed);
        }
        throw failure;
    }

    @Override
    Member<R> member(boolean inTransaction) {
        Verb verb = binding.written().verb();
        if (verb == Verb.EXISTS && !inTransaction) {
            throw new IllegalArgumentException(
                    "EXISTS is a condition, which only a transaction of writes takes: " + this);
        }
        Statement<AttributeValue> stored = binding.stored(now, verb == Verb.UPDATE || verb == Verb.EXISTS);
        if (inTransaction && stored.options().returning() != null) {
            return new Member<>(
                    binding.text(stored.withOptions(Statement.Options.of(null))),
                    binding.address(stored),
                    false,
                    outcome -> {
                        throw new IllegalStateException(
                                "The write was made, but DynamoDB returns no items from a transaction of writes: "
                                        + this);
                    });
        }
        return new Member<>(binding.text(stored), binding.address(stored), false, result);
    }
}
