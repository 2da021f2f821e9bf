package dev.dynamogen.internal.request;

import dev.dynamogen.internal.syntax.PartiqlParser;
import dev.dynamogen.internal.syntax.Statement;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.SdkField;
import software.amazon.awssdk.core.SdkPojo;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.BatchGetItemRequest;
import software.amazon.awssdk.services.dynamodb.model.BatchWriteItemRequest;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbRequest;

/**
 * What a request is about.
 *
 * @param table the names of its tables, in order, with commas between them
 */
public record Subject(
        String operation, String table, @Nullable String index, boolean writes) {
    private static final Set<String> WRITES =
            Set.of("PutItem", "UpdateItem", "DeleteItem", "BatchWriteItem", "TransactWriteItems");

    /** By the text of a statement as it is sent, which holds no values. */
    private static final Memo<String, Subject> STATEMENTS = new Memo<>();

    static Subject of(DynamoDbRequest request) {
        String operation = request.getClass().getSimpleName().replace("Request", "");
        boolean writes = WRITES.contains(operation);
        String index = request.getValueForField("IndexName", String.class).orElse(null);
        Set<String> tables = new TreeSet<>(tables(request));
        for (String text : texts(request, "Statement", new LinkedHashSet<>())) {
            Subject statement = ofStatement(text);
            tables.add(statement.table);
            index = statement.index;
            writes |= statement.writes;
        }
        return new Subject(operation, String.join(",", tables), index, writes);
    }

    private static Subject ofStatement(String text) {
        Subject subject = STATEMENTS.get(text);
        if (subject == null) {
            Statement<?> statement =
                    PartiqlParser.lenient(text, 0, text.length()).statement();
            subject = new Subject("", statement.table(), statement.index(), statement.verb() != Statement.Verb.SELECT);
            STATEMENTS.put(text, subject);
        }
        return subject;
    }

    /** The subject of a call that has gone on to another request. */
    Subject then(Subject next) {
        Subject main = next.writes && !writes ? next : this;
        return new Subject(main.operation, main.table, index != null ? index : next.index, main.writes);
    }

    /** The deployed names of the tables that a request names outside PartiQL. */
    public static Collection<String> tables(DynamoDbRequest request) {
        if (request instanceof BatchGetItemRequest batch) {
            return batch.requestItems().keySet();
        } else if (request instanceof BatchWriteItemRequest batch) {
            return batch.requestItems().keySet();
        }
        return texts(request, "TableName", new LinkedHashSet<>());
    }

    /** Adds the text of each field with this name, in a request and in its members. */
    private static Set<String> texts(@Nullable Object part, String name, Set<String> found) {
        if (part instanceof List<?> members) {
            members.forEach(member -> texts(member, name, found));
        } else if (part instanceof SdkPojo fields && !(part instanceof AttributeValue)) {
            for (SdkField<?> field : fields.sdkFields()) {
                Object value = field.getValueOrDefault(fields);
                if (value instanceof String text && field.memberName().equals(name)) {
                    found.add(text);
                }
                texts(value, name, found);
            }
        }
        return found;
    }
}
