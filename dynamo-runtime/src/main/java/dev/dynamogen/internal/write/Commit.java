package dev.dynamogen.internal.write;

import dev.dynamogen.internal.request.Attempts;
import dev.dynamogen.internal.request.Call;
import dev.dynamogen.internal.request.Operation;
import dev.dynamogen.result.OutcomeUnknownException;
import dev.dynamogen.result.TransactionFailedException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.CancellationReason;
import software.amazon.awssdk.services.dynamodb.model.IdempotentParameterMismatchException;
import software.amazon.awssdk.services.dynamodb.model.TransactionCanceledException;

/**
 * Sends a transaction of writes, typed or statements. The SDK sends it again with the same token, so it is made once.
 *
 * @param actions what the caller gave, which failures refer to
 * @param request makes the request for the writes
 */
public record Commit(List<?> actions, Function<List<Write<?>>, Call<?>> request) {

    /** Commits, and does so again when all that stood in the way could be removed. Gives the writes as they were made. */
    public Operation<List<Write<?>>> of(List<Write<?>> writes) {
        Attempts attempts = new Attempts(Attempts.Resend.WATCHED);
        return attempts.send(request.apply(writes)).map(reply -> writes).recover(failure -> {
            if (failure instanceof TransactionCanceledException cancelled) {
                return again(writes, cancelled);
            } else if (failure instanceof IdempotentParameterMismatchException mismatch) {
                return asCommitted(writes, mismatch);
            } else if (attempts.leaveDoubt(failure)) {
                throw new OutcomeUnknownException(
                        "The transaction may or may not have been made, since a reply was lost and no later attempt succeeded. With token(...) it can safely be committed again",
                        Map.of(),
                        failure);
            }
            throw failure;
        });
    }

    /** Another server may have used the token for these very writes, once it had fitted them to the stored rows. */
    private Operation<List<Write<?>>> asCommitted(
            List<Write<?>> writes, IdempotentParameterMismatchException mismatch) {
        return Operation.inTurn(writes.stream().map(Refusals::fitted).toList())
                .then(fitted -> fitted.equals(writes) ? Operation.failed(explained(mismatch)) : of(fitted));
    }

    private Operation<List<Write<?>>> again(List<Write<?>> writes, TransactionCanceledException cancelled) {
        List<CancellationReason> reasons = cancelled.cancellationReasons();
        List<Write<?>> mended = new ArrayList<>(writes);
        List<Operation<Write<?>>> mends = new ArrayList<>();
        for (int i = 0; i < reasons.size(); i++) {
            int index = i;
            String code = Objects.requireNonNullElse(reasons.get(i).code(), "None");
            if (code.equals("ConditionalCheckFailed") || code.equals("DuplicateItem")) {
                mends.add(Refusals.mend(writes.get(i), reasons.get(i).item())
                        .map(write -> mended.set(index, write.orElseThrow(() -> failure(writes, cancelled)))));
            } else if (!code.equals("None")) {
                throw failure(writes, cancelled);
            }
        }
        return mends.isEmpty()
                ? Operation.failed(failure(writes, cancelled))
                : Operation.inTurn(mends).then(done -> of(mended));
    }

    private RuntimeException failure(List<Write<?>> writes, TransactionCanceledException cancelled) {
        List<CancellationReason> shown = new ArrayList<>();
        for (CancellationReason reason : cancelled.cancellationReasons()) {
            Write<?> write = writes.get(shown.size());
            Map<String, AttributeValue> current = write.visible(reason.item());
            boolean refused = "ConditionalCheckFailed".equals(reason.code());
            shown.add(reason.toBuilder()
                    .item(current)
                    .message(refused ? Refusals.spellingFault(write, current) : reason.message())
                    .build());
        }
        return new TransactionFailedException(actions, shown, cancelled);
    }

    private static RuntimeException explained(IdempotentParameterMismatchException mismatch) {
        String message =
                "This token was used in the last ten minutes for a transaction that differs from this one, so this one was not made."
                        + " If they differ only in timestamps or in the time that expiry is judged by, give both the same time with token(token, at)";
        return mismatch.toBuilder()
                .message(message)
                .awsErrorDetails(mismatch.awsErrorDetails().toBuilder()
                        .errorMessage(message)
                        .build())
                .build();
    }
}
