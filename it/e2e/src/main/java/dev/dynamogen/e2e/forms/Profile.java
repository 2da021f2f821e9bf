package dev.dynamogen.e2e.forms;

import dev.dynamogen.annotation.Default;
import dev.dynamogen.annotation.OmitEmpty;
import dev.dynamogen.annotation.OtherAttributes;
import dev.dynamogen.annotation.PartitionKey;
import dev.dynamogen.annotation.Required;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Each way to treat a value that is null, empty or absent. */
public record Profile(
        @PartitionKey String id,
        @Required String name,
        @Nullable String nickname,
        @Default("en") @Nullable String language,
        @OmitEmpty int visits,
        Set<String> tags,
        Optional<String> motto,
        @Nullable Home home,
        @OtherAttributes Map<String, AttributeValue> others) {

    /** A nested record. */
    public record Home(String city, @Nullable String zip) {}
}
