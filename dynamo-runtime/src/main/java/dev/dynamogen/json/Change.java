package dev.dynamogen.json;

import dev.dynamogen.codec.ItemCodec;
import dev.dynamogen.codec.MappingException;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * One change to a table, from a stream event or an incremental export. Its items are decoded when they are asked for,
 * so one that does not fit the type does not hide the other changes.
 *
 * @param <T> the item type
 */
public final class Change<T> {
    /** What happened to the item. */
    public enum Kind {
        INSERT,
        MODIFY,
        REMOVE
    }

    private final ItemCodec<T> codec;
    private final Kind kind;
    private final Map<String, AttributeValue> key;
    private final @Nullable Map<String, AttributeValue> oldImage;
    private final @Nullable Map<String, AttributeValue> newImage;
    private final @Nullable String sequenceNumber;

    Change(
            ItemCodec<T> codec,
            Kind kind,
            Map<String, AttributeValue> key,
            @Nullable Map<String, AttributeValue> oldImage,
            @Nullable Map<String, AttributeValue> newImage,
            @Nullable String sequenceNumber) {
        this.codec = codec;
        this.kind = kind;
        this.key = Map.copyOf(key);
        this.oldImage = oldImage;
        this.newImage = newImage;
        this.sequenceNumber = sequenceNumber;
    }

    /** What happened. An export that has only new images cannot tell {@code MODIFY} from {@code INSERT}, and says the latter. */
    public Kind kind() {
        return kind;
    }

    /** The attributes of the item's primary key. */
    public Map<String, AttributeValue> key() {
        return key;
    }

    /**
     * The item before the change; empty for an insert, and when the source has no old images.
     *
     * @throws MappingException when it does not fit the type
     */
    public Optional<T> oldItem() {
        return Optional.ofNullable(oldImage).map(codec::decode);
    }

    /**
     * The item after the change; empty for a removal, and when the source has no new images.
     *
     * @throws MappingException when it does not fit the type
     */
    public Optional<T> newItem() {
        return Optional.ofNullable(newImage).map(codec::decode);
    }

    /** The record's place in its stream, by which a Lambda function reports a failed record. An export has none. */
    public Optional<String> sequenceNumber() {
        return Optional.ofNullable(sequenceNumber);
    }

    @Override
    public String toString() {
        return kind + " " + key;
    }
}
