package dev.dynamogen.e2e.writes;

import dev.dynamogen.annotation.InKey;
import dev.dynamogen.annotation.Index;
import dev.dynamogen.annotation.Keys;
import dev.dynamogen.annotation.OtherAttributes;
import dev.dynamogen.annotation.Required;
import dev.dynamogen.annotation.SingleTable;
import dev.dynamogen.annotation.UnknownType;
import dev.dynamogen.annotation.Version;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** A single table of projects and their tasks. */
@SingleTable(name = "tracker", partitionKey = "PK", sortKey = "SK", typeAttribute = "type")
@Index(name = "ByOwner", partitionKey = "ownerPK", sortKey = "ownerSK")
@Index(name = "OpenTasks", partitionKey = "openPK", sortKey = "openSK")
@Index(name = "ByNumber", partitionKey = "numberPK")
public sealed interface Tracker {

    /** Where a task stands. */
    enum State {
        OPEN,
        DONE
    }

    /** The head of a partition. */
    @Keys(partition = "p#{project}", sort = "head")
    record Project(@InKey String project, String title) implements Tracker {}

    /** Work within a project. */
    @Keys(partition = "p#{project}", sort = "t#{number:4}")
    @Keys(index = "ByOwner", partition = "u#{owner}", sort = "{rank:2}#{project}")
    @Keys(index = "OpenTasks", partition = "open#{project}", sort = "{number:4}", when = "state = OPEN")
    @Keys(index = "ByNumber", partition = "n#{number:4}")
    record Task(
            @InKey String project,
            int number,
            @InKey @Nullable String owner,
            @Required Integer rank,
            @Nullable State state,
            int hours,
            @Version long version)
            implements Tracker {}

    /** A row that a newer program wrote. */
    @UnknownType
    record Other(@OtherAttributes Map<String, AttributeValue> row) implements Tracker {}
}
