package dev.dynamogen.totals;

import dev.dynamogen.annotation.PartitionKey;
import dev.dynamogen.annotation.SortKey;
import dev.dynamogen.annotation.TimeToLive;
import java.time.Instant;

/** Says that a stream record has been counted. It is kept for longer than a stream keeps the record. */
public record Applied(
        @PartitionKey String account,
        @SortKey String sequenceNumber,
        @TimeToLive Instant forgetAt) {}
