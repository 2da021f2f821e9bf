package dev.dynamogen.json;

import dev.dynamogen.schema.StoredType;
import org.jspecify.annotations.Nullable;

/** The names that DynamoDB JSON gives the stored types. */
final class Tags {
    private Tags() {}

    static @Nullable StoredType typeOf(String tag) {
        return switch (tag) {
            case "S" -> StoredType.S;
            case "N" -> StoredType.N;
            case "B" -> StoredType.B;
            case "BOOL" -> StoredType.BOOL;
            case "NULL" -> StoredType.NULL;
            case "L" -> StoredType.L;
            case "M" -> StoredType.M;
            case "SS" -> StoredType.SS;
            case "NS" -> StoredType.NS;
            case "BS" -> StoredType.BS;
            default -> null;
        };
    }
}
