package demo;

import dev.dynamogen.annotation.Attribute;
import dev.dynamogen.annotation.Index;
import dev.dynamogen.annotation.PartitionKey;
import dev.dynamogen.annotation.Projection;
import dev.dynamogen.annotation.SortKey;
import dev.dynamogen.annotation.TimeToLive;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A parcel on its way, with a <b>label</b> & a weight. */
@Index(name = "ByDepot", partitionKey = "depot", sortKey = "id", projection = Projection.KEYS_ONLY)
@Index(name = "ByState", partitionKey = "state")
@Index(name = "ByLabel", partitionKey = "<label>")
@Index(name = "ByWeight", sortKey = "grams", local = true)
public record Parcel(
        @PartitionKey String sender,
        @SortKey String id,
        String depot,
        State state,
        @Attribute("<label>") String label,
        int grams,
        @TimeToLive @Nullable Instant forgetAt) {
    /** Where a parcel is. */
    public enum State {
        POSTED,
        DELIVERED
    }
}
