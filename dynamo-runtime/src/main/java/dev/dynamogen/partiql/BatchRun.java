package dev.dynamogen.partiql;

import dev.dynamogen.batch.Backoff;
import dev.dynamogen.codec.ItemCodec;
import dev.dynamogen.request.Call;
import dev.dynamogen.request.Operation;
import dev.dynamogen.request.Reply;
import dev.dynamogen.schema.Limits;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import software.amazon.awssdk.awscore.exception.AwsErrorDetails;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.BatchExecuteStatementRequest;
import software.amazon.awssdk.services.dynamodb.model.BatchExecuteStatementResponse;
import software.amazon.awssdk.services.dynamodb.model.BatchStatementError;
import software.amazon.awssdk.services.dynamodb.model.BatchStatementRequest;
import software.amazon.awssdk.services.dynamodb.model.ConditionalCheckFailedException;
import software.amazon.awssdk.services.dynamodb.model.DuplicateItemException;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbException;
import software.amazon.awssdk.services.dynamodb.model.ProvisionedThroughputExceededException;
import software.amazon.awssdk.services.dynamodb.model.ResourceNotFoundException;
import software.amazon.awssdk.services.dynamodb.model.ReturnValuesOnConditionCheckFailure;
import software.amazon.awssdk.services.dynamodb.model.TransactionConflictException;

/** One run of a batch. Its requests follow one another. */
final class BatchRun {
    /** The errors that leave a statement undone, and may be gone at the next attempt. */
    private static final Set<String> PASSING =
            Set.of("ProvisionedThroughputExceeded", "ThrottlingError", "RequestLimitExceeded", "TransactionConflict");

    private record Entry(PartiqlStatement<?> statement, Member<?> member) {
        BatchStatementRequest request() {
            return BatchStatementRequest.builder()
                    .statement(member.text().text())
                    .parameters(member.parameters())
                    .consistentRead(member.consistent() ? true : null)
                    .returnValuesOnConditionCheckFailure(
                            statement.isRead() ? null : ReturnValuesOnConditionCheckFailure.ALL_OLD)
                    .build();
        }
    }

    private final Deque<Entry> waiting = new ArrayDeque<>();
    private final PartiqlResults results;

    BatchRun(List<PartiqlStatement<?>> statements) {
        statements.forEach(statement -> waiting.add(new Entry(statement, statement.member(false))));
        this.results = new PartiqlResults(statements);
    }

    Operation<PartiqlResults> start() {
        return waiting.isEmpty() ? Operation.done(results) : send(take(), 0);
    }

    /** DynamoDB takes only reads or only writes in a request, and each item once. */
    private List<Entry> take() {
        List<Entry> entries = new ArrayList<>();
        Set<Object> items = new HashSet<>();
        boolean reads = waiting.element().statement().isRead();
        while (entries.size() < Limits.BATCH_STATEMENTS
                && !waiting.isEmpty()
                && waiting.element().statement().isRead() == reads
                && items.add(
                        Objects.requireNonNullElseGet(waiting.element().member().address(), Object::new))) {
            entries.add(waiting.remove());
        }
        return entries;
    }

    private Operation<PartiqlResults> send(List<Entry> entries, int fruitless) {
        BatchExecuteStatementRequest request = BatchExecuteStatementRequest.builder()
                .statements(entries.stream().map(Entry::request).toList())
                .build();
        return Operation.send(Call.reading(request, ItemCodec.raw()))
                .map(reply -> settle(entries, reply, fruitless + 1 < Backoff.FRUITLESS_ATTEMPTS))
                .recover(failure -> giveUp(entries, failure))
                .then(again -> again.isEmpty()
                        ? start()
                        : Backoff.after(fruitless)
                                .then(waited -> send(again, again.size() < entries.size() ? 0 : fruitless + 1)));
    }

    /** A request that fails whole, after the SDK's retries, ends the batch: all that is left fails with it. */
    private Operation<List<Entry>> giveUp(List<Entry> entries, RuntimeException failure) {
        if (!(failure instanceof SdkException)) {
            throw failure;
        }
        Stream.concat(entries.stream(), waiting.stream()).forEach(entry -> results.failed(entry.statement(), failure));
        waiting.clear();
        return Operation.done(List.of());
    }

    /** Records each member's outcome, and gives those to try again. */
    private List<Entry> settle(List<Entry> entries, Reply<Map<String, AttributeValue>> reply, boolean mayRetry) {
        BatchExecuteStatementResponse response = reply.response(BatchExecuteStatementResponse.class);
        List<Entry> again = new ArrayList<>();
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            BatchStatementError error = response.responses().get(i).error();
            if (error == null) {
                results.succeeded(
                        entry.statement(),
                        entry.member(),
                        Outcome.of(reply.items().get(i)));
            } else if (mayRetry && PASSING.contains(error.codeAsString())) {
                again.add(entry);
            } else {
                fail(entry, exception(error, response.responseMetadata().requestId()));
            }
        }
        return again;
    }

    private void fail(Entry entry, RuntimeException failure) {
        try {
            if (!(entry.statement() instanceof PartiqlWrite<?> write)) {
                throw failure;
            }
            results.succeeded(write, entry.member(), write.after(failure));
        } catch (RuntimeException typed) {
            results.failed(entry.statement(), typed);
        }
    }

    /** The exception that the statement would have caused alone. */
    private static RuntimeException exception(BatchStatementError error, String requestId) {
        DynamoDbException.Builder builder = switch (error.codeAsString()) {
            case "ConditionalCheckFailed" ->
                ConditionalCheckFailedException.builder().item(error.item());
            case "DuplicateItem" -> DuplicateItemException.builder();
            case "ResourceNotFound" -> ResourceNotFoundException.builder();
            case "ProvisionedThroughputExceeded" -> ProvisionedThroughputExceededException.builder();
            case "TransactionConflict" -> TransactionConflictException.builder();
            default -> DynamoDbException.builder();
        };
        String code = error.codeAsString().equals("InternalServerError")
                ? error.codeAsString()
                : error.codeAsString().replaceFirst("Error$", "") + "Exception";
        return builder.message(error.message())
                .requestId(requestId)
                .statusCode(code.equals("InternalServerError") ? 500 : 400)
                .awsErrorDetails(AwsErrorDetails.builder()
                        .serviceName("DynamoDb")
                        .errorCode(code)
                        .errorMessage(error.message())
                        .build())
                .build();
    }
}
