package dev.dynamogen.notes;

import java.nio.charset.StandardCharsets;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * The properties that start with {@code notes}.
 *
 * @param cursorSecret what cursors are sealed with; every instance of the service needs the same one
 * @param migrate whether to create what is missing at start-up, rather than refuse to start
 */
@ConfigurationProperties("notes")
record DynamoSettings(
        @DefaultValue("") String tablePrefix, @Nullable String cursorSecret, boolean migrate) {
    byte[] secretBytes() {
        return Objects.requireNonNull(cursorSecret, "Set notes.cursor-secret").getBytes(StandardCharsets.UTF_8);
    }
}
