package dev.dynamogen.e2e.forms;

import dev.dynamogen.annotation.AttributeConverter;
import dev.dynamogen.annotation.Converter;
import dev.dynamogen.annotation.OmitEmpty;
import dev.dynamogen.annotation.PartitionKey;
import dev.dynamogen.annotation.Unwrapped;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Wrappers that refuse to be empty, and a key whose converter can lose something. */
public record Mailing(
        @PartitionKey @Converter(Mailing.ByDay.class) LocalDateTime day,
        @OmitEmpty @Nullable Sender sender,
        @Nullable Topics topics) {

    /** An address. */
    @Unwrapped
    public record Sender(String address) {
        public Sender {
            if (!address.contains("@")) {
                throw new IllegalArgumentException("no address");
            }
        }
    }

    /** At least one topic. */
    @Unwrapped
    public record Topics(Set<String> names) {
        public Topics {
            if (names.isEmpty()) {
                throw new IllegalArgumentException("no topic");
            }
        }
    }

    /** Keeps the date alone. */
    public static final class ByDay implements AttributeConverter<LocalDateTime, LocalDate> {
        @Override
        public LocalDate toStored(LocalDateTime time) {
            return time.toLocalDate();
        }

        @Override
        public LocalDateTime fromStored(LocalDate date) {
            return date.atStartOfDay();
        }
    }
}
