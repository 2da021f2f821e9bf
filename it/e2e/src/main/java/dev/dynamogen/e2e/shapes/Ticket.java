package dev.dynamogen.e2e.shapes;

import dev.dynamogen.annotation.Attribute;
import dev.dynamogen.annotation.Converter;
import dev.dynamogen.annotation.EnumFormat;
import dev.dynamogen.annotation.EnumText;
import dev.dynamogen.annotation.Index;
import dev.dynamogen.annotation.Keys;
import dev.dynamogen.annotation.PartitionKey;
import java.util.List;
import java.util.Locale;

/** Enums, a converter, and a key that is derived from other members. */
@Index(name = "Open", partitionKey = "openBy")
@Keys(index = "Open", partition = "owner#{owner}", when = "status = IN_PROGRESS")
public record Ticket(
        @PartitionKey String id,
        String owner,
        Status status,
        Priority priority,
        @Converter(CentsConverter.class) List<Cents> charges) {

    /** Stored by name, whatever it prints as. */
    @EnumFormat(EnumText.NAME)
    public enum Status {
        IN_PROGRESS,
        @Attribute("closed")
        DONE;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    /** Stored as the Enhanced Client stores it. */
    @EnumFormat(EnumText.TO_STRING)
    public enum Priority {
        VERY_HIGH;

        @Override
        public String toString() {
            return "very high";
        }
    }

    /** An amount of money. */
    public record Cents(long amount) {}
}
