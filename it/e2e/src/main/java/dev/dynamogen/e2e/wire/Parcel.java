package dev.dynamogen.e2e.wire;

import dev.dynamogen.annotation.Item;
import dev.dynamogen.annotation.OtherAttributes;
import dev.dynamogen.annotation.PartitionKey;
import dev.dynamogen.annotation.SortKey;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** A member of every stored type. */
@Item(table = "wire_parcel")
public record Parcel(
        @PartitionKey String depot,
        @SortKey int number,
        @Nullable String note,
        double weight,
        @Nullable BigDecimal price,
        boolean fragile,
        @Nullable Instant sent,
        @Nullable SdkBytes label,
        Set<String> tags,
        Set<Long> routes,
        Set<SdkBytes> seals,
        @Nullable List<Content> contents,
        @Nullable Map<String, List<Integer>> scans,
        Optional<String> signedBy,
        @OtherAttributes Map<String, AttributeValue> others) {

    /** What a parcel holds. */
    public sealed interface Content {}

    /** A book. */
    public record Book(String title, int pages) implements Content {}

    /** A box, which holds more. */
    public record Box(List<Content> inside) implements Content {}
}
