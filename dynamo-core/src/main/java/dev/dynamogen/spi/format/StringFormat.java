package dev.dynamogen.spi.format;

import java.net.MalformedURLException;
import java.net.URI;
import java.net.URL;
import java.time.DateTimeException;
import java.time.Period;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Currency;
import java.util.HexFormat;
import java.util.IllformedLocaleException;
import java.util.Locale;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The types that the JDK prints and parses and that are stored as {@code S}, other than dates and times. */
public enum StringFormat implements TextFormat<Object> {
    STRING("text"),
    CHAR("one character"),
    UUID("a UUID"),
    URI("a URI"),
    URL("a URL"),
    LOCALE("a language tag such as en-US"),
    CURRENCY("a currency code"),
    PERIOD("a period such as P1Y2M3D"),
    ZONE_ID("a time zone such as Europe/Paris"),
    ZONE_OFFSET("an offset such as +01:00");

    private static final int UUID_LENGTH = 36;

    private final String description;

    StringFormat(String description) {
        this.description = description;
    }

    @Override
    public String format(Object value) {
        return this == LOCALE ? languageTag((Locale) value) : value.toString();
    }

    @Override
    public Object parse(String text) {
        try {
            return switch (this) {
                case STRING -> text;
                case CHAR -> onlyCharacter(text);
                case UUID -> parseUuid(text);
                case URI -> java.net.URI.create(text);
                case URL -> new URL(text);
                case LOCALE -> new Locale.Builder().setLanguageTag(text).build();
                case CURRENCY -> Currency.getInstance(text);
                case PERIOD -> Period.parse(text);
                case ZONE_ID -> ZoneId.of(text);
                case ZONE_OFFSET -> ZoneOffset.of(text);
            };
        } catch (IllegalArgumentException
                | DateTimeException
                | ArithmeticException
                | MalformedURLException
                | IllformedLocaleException e) {
            throw FormatException.unreadable(description, text, e);
        }
    }

    @Override
    public @Nullable Object empty() {
        return switch (this) {
            case STRING -> "";
            case CHAR -> '\0';
            case PERIOD -> Period.ZERO;
            default -> null;
        };
    }

    @Override
    public boolean isExact() {
        return this == STRING;
    }

    private static char onlyCharacter(String text) {
        if (text.length() != 1) {
            throw new IllegalArgumentException(text.length() + " characters");
        }
        return text.charAt(0);
    }

    /** The JDK cuts a group that is too long, and takes signs and the digits of other scripts. */
    private static UUID parseUuid(String text) {
        for (int i = 0; text.length() == UUID_LENGTH && i < UUID_LENGTH; i++) {
            boolean dash = i == 8 || i == 13 || i == 18 || i == 23;
            if (dash ? text.charAt(i) != '-' : !HexFormat.isHexDigit(text.charAt(i))) {
                throw new IllegalArgumentException("Malformed UUID");
            }
        }
        return java.util.UUID.fromString(text);
    }

    private static String languageTag(Locale locale) {
        String tag = locale.toLanguageTag();
        if (!Locale.forLanguageTag(tag).equals(locale)) {
            throw new FormatException("a locale that has a language tag", FormatException.quote(locale.toString()));
        }
        return tag;
    }
}
