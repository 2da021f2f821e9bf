package dev.dynamogen.spi.codec;

import dev.dynamogen.codec.MappingException;
import dev.dynamogen.spi.format.FormatException;
import dev.dynamogen.spi.schema.KeyLayout;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How generated codecs tell which of the types that a sealed type permits a row or a nested value is. */
public final class RowTypes {
    private RowTypes() {}

    /** Reads the type attribute, which must mark the type that is being read. {@code NULL} marks none. */
    public static void readMarker(ValueReader in, String marker) {
        String stored = in.readString();
        if (stored != null && !stored.equals(marker)) {
            throw new MappingException(FormatException.quote(marker), FormatException.quote(stored));
        }
    }

    /**
     * The name of the type of the row that is about to be read: its type attribute, or else what its primary key says.
     * It is empty for a row that the type for unknown rows takes.
     *
     * @param attribute the type attribute, or null when none is stored
     */
    public static String of(ValueReader in, @Nullable String attribute, KeyLayout layout) {
        String marker = attribute == null ? null : in.peekString(attribute);
        if (marker != null) {
            return marker;
        }
        List<String> fitting = layout.fitting(in::peekString);
        if (fitting.size() > 1 || (fitting.isEmpty() && !layout.takesUnknown())) {
            throw Mismatches.within(CodecSupport.unclearType(layout, in::peekString), attribute);
        }
        return fitting.isEmpty() ? "" : fitting.get(0);
    }

    /** The failure for a type attribute that is absent or marks none of the known types. */
    public static MappingException unknown(@Nullable String attribute, @Nullable String marker, String known) {
        String got = marker == null ? "no string" : FormatException.quote(marker);
        return Mismatches.of(
                attribute, "one of " + known, got, "to read other types too, mark a permitted type @UnknownType");
    }

    /** Refuses a row that has no type attribute, unless its primary key fits this type alone. */
    public static void require(ValueReader in, String attribute, KeyLayout layout, String entity) {
        if (in.peekString(attribute) == null && layout.fit(entity, in::peekString) != KeyLayout.Fit.OWN) {
            throw Mismatches.within(CodecSupport.unclearType(layout, in::peekString), attribute);
        }
    }
}
