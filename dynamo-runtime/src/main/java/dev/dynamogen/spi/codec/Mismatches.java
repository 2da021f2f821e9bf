package dev.dynamogen.spi.codec;

import dev.dynamogen.codec.MappingException;
import dev.dynamogen.internal.schema.Limits;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.format.FormatException;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Words a {@link MappingException}, and notes in it where it happened. */
public final class Mismatches {

    private Mismatches() {}

    /** The failure of the attribute with this name or path. */
    public static MappingException of(@Nullable String name, String expected, String got, String advice) {
        return within(new MappingException(expected, got, advice, null), name);
    }

    /** The failure of a format. */
    public static MappingException of(FormatException failure) {
        return new MappingException(failure.expected, failure.got, failure.advice, failure.getCause());
    }

    static MappingException wrongType(StoredType expected, StoredType got) {
        String advice = "";
        if (expected == StoredType.N && got == StoredType.S) {
            advice = "a number that is stored as a string needs @AsString";
        } else if (expected == StoredType.BOOL && got == StoredType.N) {
            advice = "a boolean that is stored as 0 or 1 needs @AsNumber";
        }
        return new MappingException(expected.name(), got.name(), advice, null);
    }

    static MappingException tooDeep() {
        return new MappingException(
                "at most " + Limits.NESTING + " levels of nesting",
                "more",
                "a value that contains itself cannot be stored",
                null);
    }

    /** Notes that the write was made. */
    public static MappingException afterWrite(MappingException failure) {
        failure.written = true;
        return failure;
    }

    /** Notes the row that could not be read. */
    public static MappingException inRow(
            MappingException failure, String table, Map<String, AttributeValue> key, Map<String, AttributeValue> item) {
        failure.table = table;
        failure.key = new LinkedHashMap<>(key);
        failure.item = new LinkedHashMap<>(item);
        return failure;
    }

    /** Puts the name of the enclosing attribute, if there is one, in front of the path. */
    public static MappingException within(MappingException failure, @Nullable String name) {
        if (name != null) {
            failure.path = '.' + name + failure.path;
        }
        return failure;
    }

    static MappingException at(MappingException failure, int index) {
        failure.path = "[" + index + "]" + failure.path;
        return failure;
    }
}
