package dev.dynamogen.codec;

import dev.dynamogen.schema.StoredType;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The back end that builds the SDK's values. All open lists and maps share one stack. */
final class MapWriter extends ValueWriter {
    static final AttributeValue NULL = AttributeValue.createNul(true);
    private static final AttributeValue TRUE = AttributeValue.createBool(true);
    private static final AttributeValue FALSE = AttributeValue.createBool(false);

    private Object[] stack;
    private int top;
    /** Where the innermost container's content starts; the slot below holds the start of the one around it. */
    private int start;

    MapWriter(int attributes) {
        stack = new Object[attributes * 2];
    }

    AttributeValue value() {
        return (AttributeValue) stack[0];
    }

    Map<String, AttributeValue> item() {
        return new PairMap(stack, 0, top);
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
    protected void putString(String value) {
        push(AttributeValue.createS(value));
    }

    @Override
    protected void putNumber(String value) {
        push(AttributeValue.createN(value));
    }

    @Override
    protected void putBoolean(boolean value) {
        push(value ? TRUE : FALSE);
    }

    @Override
    protected void putNull() {
        push(NULL);
    }

    @Override
    protected void putBytes(byte[] value) {
        putBinary(SdkBytes.fromByteArray(value));
    }

    @Override
    protected void putBinary(SdkBytes value) {
        push(AttributeValue.createB(value));
    }

    @Override
    protected void putTextSet(StoredType type, List<String> members) {
        push(type == StoredType.SS ? AttributeValue.createSs(members) : AttributeValue.createNs(members));
    }

    @Override
    protected void putBinarySet(List<SdkBytes> members) {
        push(AttributeValue.createBs(members));
    }

    @Override
    protected void openList() {
        open();
    }

    @Override
    protected void closeList() {
        AttributeValue[] elements = new AttributeValue[top - start];
        System.arraycopy(stack, start, elements, 0, elements.length);
        close(AttributeValue.createL(Arrays.asList(elements)));
    }

    @Override
    protected void openMap() {
        open();
    }

    @Override
    protected void closeMap() {
        // The SDK's values are immutable, so it copies the view before the stack is reused.
        close(AttributeValue.createM(new PairMap(stack, start, top)));
    }

    private void open() {
        push(start);
        start = top;
    }

    private void close(AttributeValue container) {
        top = start - 1;
        start = (Integer) stack[top];
        push(container);
    }
}
