package dev.dynamogen.internal.query;

import dev.dynamogen.internal.value.SdkValues;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.schema.AttributeSchema;
import dev.dynamogen.spi.schema.AttributeSchema.Trait;
import dev.dynamogen.spi.schema.DerivedKey;
import dev.dynamogen.spi.schema.ItemSchema;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The members that are stored only inside keys. */
public final class KeyMembers {
    private KeyMembers() {}

    /** The row with an attribute for each of them. */
    public static Map<String, AttributeValue> addedTo(Map<String, AttributeValue> row, ItemSchema schema) {
        if (schema.derivedKeys().isEmpty()) {
            return row;
        }
        Map<String, AttributeValue> whole = new HashMap<>(row);
        for (DerivedKey key : schema.derivedKeys()) {
            AttributeValue stored = row.get(key.attribute());
            String[] parts =
                    stored == null || stored.s() == null ? null : key.template().parse(stored.s());
            for (int i = 0; parts != null && i < parts.length; i++) {
                AttributeSchema member =
                        schema.attribute(key.template().slots().get(i).attribute());
                if (member != null
                        && member.is(Trait.IN_KEY)
                        && key.template().slots().get(i).isWhole()) {
                    whole.put(member.name(), scalar(member.shape().type(), parts[i]));
                }
            }
        }
        return whole;
    }

    public static AttributeValue scalar(@Nullable StoredType type, String text) {
        if (type == StoredType.BOOL) {
            return AttributeValue.fromBool(Boolean.valueOf(text));
        } else if (type == StoredType.NULL) {
            return AttributeValue.fromNul(true);
        }
        return type == StoredType.N ? SdkValues.number(text) : SdkValues.string(text);
    }
}
