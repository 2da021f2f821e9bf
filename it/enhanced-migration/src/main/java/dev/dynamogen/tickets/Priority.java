package dev.dynamogen.tickets;

import dev.dynamogen.annotation.EnumFormat;
import dev.dynamogen.annotation.EnumText;
import java.util.Locale;

/** The Enhanced Client stores an enum's {@code toString}, so this one has to say that it wants the same. */
@EnumFormat(EnumText.TO_STRING)
public enum Priority {
    LOW,
    HIGH;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
