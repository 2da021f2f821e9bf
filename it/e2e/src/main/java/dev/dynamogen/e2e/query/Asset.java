package dev.dynamogen.e2e.query;

import dev.dynamogen.annotation.Attribute;
import dev.dynamogen.annotation.Default;
import dev.dynamogen.annotation.Item;
import dev.dynamogen.annotation.OmitEmpty;
import dev.dynamogen.annotation.PartitionKey;
import dev.dynamogen.annotation.SortKey;
import dev.dynamogen.annotation.TimeFormat;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import software.amazon.awssdk.core.SdkBytes;

/** Binary keys, and members of the less usual kinds. */
@Item(table = "query_asset")
public record Asset(
        @PartitionKey SdkBytes owner,
        @SortKey SdkBytes hash,
        Map<String, Integer> prices,
        Optional<String> title,
        Size size,
        List<Stamp> stamps,
        @TimeFormat("dd.MM.uuuu HH:mm") LocalDateTime made,
        @OmitEmpty Set<String> flags,
        @Attribute("odd.name") boolean odd) {
    public enum Size {
        SMALL,
        MEDIUM,
        LARGE
    }

    public record Stamp(String by, @Default("1") int copies) {}
}
