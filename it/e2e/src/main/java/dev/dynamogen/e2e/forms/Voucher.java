package dev.dynamogen.e2e.forms;

import dev.dynamogen.annotation.Index;
import dev.dynamogen.annotation.PartitionKey;
import dev.dynamogen.annotation.TimeToLive;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Members of the kinds that other mappers have stored wrongly. */
@Index(name = "ByCode", partitionKey = "code")
public record Voucher(
        @PartitionKey String id,
        Optional<String> code,
        Set<String> tags,
        @Nullable List<String> notes,
        @Nullable Duration delay,
        Profile.@Nullable Home home) {

    /** An item that expires. */
    public record Lease(@PartitionKey String id, @TimeToLive Instant expires) {}
}
