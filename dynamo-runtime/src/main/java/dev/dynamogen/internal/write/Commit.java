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

    /** Commits, and does so again when all that stood in the way could be removed. */
    public Operation<?> of(List<Write<?>> writes) {
        Attempts attempts = new Attempts(Attempts.Resend.WATCHED);
        return attempts.send(request.apply(writes)).<Object>map(reply -> reply).recover(failure -> {
            if (failure instanceof TransactionCanceledException cancelled) {
                return again(writes, cancelled).map(reply -> reply);
            } else if (failure instanceof IdempotentParameterMismatchException mismatch) {
                return asCommitted(writes, mismatch).map(reply -> reply);
            } else if (attempts.leaveDoubt(failure)) {
                throw new OutcomeUnknownException(
                        "The transaction may or may not have been made, since a reply was lost and no later attempt succeeded. With token(...) it can safely be committed again",
                        Map.of(),
                        failure);
            }
            throw failure;
        });
    }

    /** The token may have been used by another server for these very writes, once it had fitted them to the stored rows. */
    private Operation<?> asCommitted(List<Write<?>> writes, IdempotentParameterMismatchException mismatch) {
        return Operation.inTurn(writes.stream().map(Refusals::fitted).toList()).then(fitted -> {
            if (fitted.equals(writes)) {
                throw explained(mismatch);
            }
            return of(fitted).map(reply -> reply);
        });
    }

    private Operation<?> again(List<Write<?>> writes, TransactionCanceledException cancelled) {
        List<CancellationReason> reasons = cancelled.cancellationReasons();
        Operation<List<Write<?>>> mended = Operation.done(writes);
        boolean refused = false;
        for (int i = 0; i < reasons.size(); i++) {
            int index = i;
            String code = Objects.requireNonNullElse(reasons.get(i).code(), "None");
            if (code.equals("ConditionalCheckFailed") || code.equals("DuplicateItem")) {
                refused = true;
                mended = mended.then(before -> Refusals.mend(
                                writes.get(index), reasons.get(index).item())
                        .map(write -> {
                            List<Write<?>> after = new ArrayList<>(before);
                            after.set(index, write.orElseThrow(() -> failure(writes, cancelled)));
                            return after;
                        }));
            } else if (!code.equals("None")) {
                throw failure(writes, cancelled);
            }
        }
        if (!refused) {
            throw failure(writes, cancelled);
        }
        return mended.then(next -> of(next).map(reply -> reply));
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
