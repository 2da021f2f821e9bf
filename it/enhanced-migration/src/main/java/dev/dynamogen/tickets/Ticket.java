package dev.dynamogen.tickets;

import dev.dynamogen.annotation.Attribute;
import dev.dynamogen.annotation.Index;
import dev.dynamogen.annotation.Item;
import dev.dynamogen.annotation.PartitionKey;
import dev.dynamogen.annotation.SortKey;
import dev.dynamogen.annotation.TimeFormat;
import dev.dynamogen.annotation.Version;
import java.time.Instant;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The same rows as {@link TicketBean}. */
@Item(table = "tickets")
@Index(name = "ByAssignee", partitionKey = "assignee")
public record Ticket(
        @PartitionKey String queue,

        @SortKey @Attribute("opened_at") @TimeFormat(TimeFormat.ENHANCED_CLIENT)
        Instant openedAt,

        String subject,
        @Nullable String assignee,
        Priority priority,
        Set<String> tags,
        @Version long version) {}
