package dev.dynamogen.spi.codec;

import dev.dynamogen.internal.value.SdkValues;
import dev.dynamogen.schema.StoredType;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The back end that builds the SDK's values. All open lists and maps share one stack. */
public final class MapWriter extends ValueWriter {
    /** Counts and versions are mostly small. Filled on use; the values have only final fields, so a race is harmless. */
    private static final @Nullable AttributeValue[] SMALL = new AttributeValue[1024];

    private Object[] stack;
    private int top;
    /** Where the innermost container's content starts; the slot below holds the start of the one around it. */
    private int start;

    public MapWriter(int attributes) {
        stack = new Object[attributes * 2];
    }

    AttributeValue value() {
        return (AttributeValue) stack[0];
    }

    public Map<String, AttributeValue> item() {
        return new PairMap(stack, 0, top, sizeBound);
    }

    private void push(Object slot) {
        if (top == stack.length) {
            stack = Arrays.copyOf(stack, top * 2 + 16);
        }
        stack[top++] = slot;
    }

    @Override
    protected void putName(AttributeName name) {
        push(name.text());
    }

    @Override
    protected void putName(String name) {
        push(name);
    }

    @Override
    protected void putText(StoredType type, String value) {
        push(type == StoredType.S ? SdkValues.string(value) : SdkValues.number(value));
    }

    @Override
    protected void putLong(long value) {
        if (value < 0 || value >= SMALL.length) {
            putText(StoredType.N, Long.toString(value));
            return;
        }
        AttributeValue shared = SMALL[(int) value];
        if (shared == null) {
            shared = SdkValues.number(Long.toString(value));
            SMALL[(int) value] = shared;
        }
        push(shared);
    }

    @Override
    protected void putValue(AttributeValue value) {
        push(value);
    }

    @Override
    protected void putBytes(byte[] value, boolean immutable) {
        push(AttributeValue.fromB(immutable ? SdkBytes.fromByteArrayUnsafe(value) : SdkBytes.fromByteArray(value)));
    }

    @Override
    protected void putTextSet(StoredType type, List<String> members) {
        push(SdkValues.textSet(type, members));
    }

    @Override
    protected void open(StoredType container) {
        push(start);
        start = top;
    }

    @Override
    protected void close(StoredType container) {
        // The SDK's values are immutable, so it copies the map's view before the stack is reused.
        AttributeValue value = container == StoredType.L
                ? SdkValues.list(Arrays.asList(Arrays.copyOfRange(stack, start, top, AttributeValue[].class)))
                : SdkValues.map(new PairMap(stack, start, top, sizeBound));
        top = start - 1;
        start = (Integer) stack[top];
        push(value);
    }
}
