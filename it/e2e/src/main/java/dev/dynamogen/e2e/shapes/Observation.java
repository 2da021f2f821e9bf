package dev.dynamogen.e2e.shapes;

import dev.dynamogen.annotation.Attribute;
import dev.dynamogen.annotation.Default;
import dev.dynamogen.annotation.Ignore;
import dev.dynamogen.annotation.OmitEmpty;
import dev.dynamogen.annotation.PartitionKey;
import dev.dynamogen.annotation.SortKey;
import dev.dynamogen.annotation.StringSet;
import dev.dynamogen.annotation.UnixTime;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A record. */
public record Observation(
        @PartitionKey Probe probe,
        @SortKey long at,
        @Default("20.5") double celsius,
        @StringSet @OmitEmpty List<String> flags,
        @UnixTime Instant taken,
        @Attribute("lbl") @Nullable String label,
        @Nullable List<String> notes,
        @Ignore @Nullable String scratch) {}
