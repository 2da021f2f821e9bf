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

    static Subject of(DynamoDbRequest request) {
        String operation = request.getClass().getSimpleName().replace("Request", "");
        boolean writes = WRITES.contains(operation);
        String index = request.getValueForField("IndexName", String.class).orElse(null);
        Set<String> tables = new TreeSet<>(tables(request));
        for (String text : texts(request, "Statement", new LinkedHashSet<>())) {
            Statement<?> statement =
                    PartiqlParser.lenient(text, 0, text.length()).statement();
            tables.add(statement.table());
            index = statement.index();
            writes |= statement.verb() != Statement.Verb.SELECT;
        }
        return new Subject(operation, String.join(",", tables), index, writes);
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
