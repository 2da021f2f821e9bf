package dev.dynamogen.e2e.forms;

import dev.dynamogen.annotation.PartitionKey;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URI;
import java.net.URL;
import java.nio.ByteBuffer;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.Period;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.UUID;
import software.amazon.awssdk.core.SdkBytes;

/** A member of each type that the Enhanced Client supports too. */
@SuppressWarnings("ArrayRecordComponent")
public record Interchange(
        @PartitionKey String id,
        String string,
        Character character,
        char[] characters,
        Boolean flag,
        Byte int8,
        Short int16,
        Integer int32,
        Long int64,
        Float float32,
        Double float64,
        BigDecimal decimal,
        BigInteger whole,
        byte[] bytes,
        SdkBytes sdkBytes,
        ByteBuffer buffer,
        UUID uuid,
        URI uri,
        URL url,
        Locale locale,
        Color color,
        Progress progress,
        Instant instant,
        LocalDate date,
        LocalTime time,
        LocalDateTime dateTime,
        OffsetDateTime offsetDateTime,
        ZonedDateTime zonedDateTime,
        MonthDay monthDay,
        Month month,
        DayOfWeek day,
        Period period,
        ZoneId zone,
        ZoneOffset offset,
        Duration duration,
        OptionalInt optionalInt,
        OptionalLong optionalLong,
        OptionalDouble optionalDouble,
        List<String> strings,
        List<Integer> integers,
        List<Color> colors,
        List<Byte> smallNumbers,
        List<Set<String>> sets,
        Set<String> stringSet,
        Set<Integer> integerSet,
        Set<BigDecimal> decimalSet,
        Set<Double> doubleSet,
        Set<SdkBytes> binarySet,
        Set<Byte> byteSet,
        Set<Color> colorSet,
        Set<UUID> uuidSet,
        Set<Instant> instantSet,
        Set<Duration> durationSet,
        Map<String, Integer> counts,
        Map<String, String> texts,
        Map<Character, String> byCharacter,
        Map<UUID, String> byUuid,
        Map<Instant, String> byInstant,
        Map<LocalDate, String> byDate,
        Map<YearMonth, String> byMonth,
        Map<Year, String> byYear,
        Map<Locale, String> byLocale) {}
