package dev.dynamogen.e2e.forms;

import dev.dynamogen.annotation.AsString;
import dev.dynamogen.annotation.Default;
import dev.dynamogen.annotation.OmitEmpty;
import dev.dynamogen.annotation.PartitionKey;
import dev.dynamogen.annotation.TimeFormat;
import dev.dynamogen.annotation.UnixTime;
import dev.dynamogen.annotation.Unwrapped;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.util.Currency;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.SdkBytes;

/** A value of most forms, with exact equality, for round trips. */
public record Sample(
        @PartitionKey String id,
        @Nullable String text,
        int count,
        long total,
        float ratio,
        double measure,
        boolean flag,
        BigInteger whole,
        @AsString BigDecimal price,
        SdkBytes blob,
        UUID uuid,
        Currency currency,
        Color color,
        Instant at,
        @UnixTime(millis = true) Instant millis,
        @TimeFormat("dd.MM.yyyy") LocalDate day,
        LocalDateTime local,
        OffsetDateTime offset,
        Duration duration,
        Optional<String> maybe,
        @OmitEmpty long omitted,
        @Default("7") @Nullable Integer defaulted,
        Set<Long> numbers,
        List<@Nullable Line> lines,
        Map<Color, Set<String>> groups,
        Figure figure) {

    /** A nested record. */
    public record Line(Code code, @Nullable Double price) {}

    /** A wrapper. */
    @Unwrapped
    public record Code(String value) {}
}
