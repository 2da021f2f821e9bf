package dev.dynamogen.spi.codec;

import dev.dynamogen.codec.ItemCodec;
import java.util.LinkedHashMap;
import java.util.Map;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Items that stay maps. */
public final class RawItemCodec extends ItemCodec<Map<String, AttributeValue>> {
    public static final ItemCodec<Map<String, AttributeValue>> INSTANCE = new RawItemCodec();

    private RawItemCodec() {
        super(4);
    }

    @Override
    public Map<String, AttributeValue> decode(Map<String, AttributeValue> item) {
        return item;
    }

    @Override
    protected void writeAttributes(Map<String, AttributeValue> item, ValueWriter out) {
        item.forEach((name, value) -> RawCodec.INSTANCE.writeEntry(name, value, out));
    }

    @Override
    protected Map<String, AttributeValue> readAttributes(ValueReader in) {
        Map<String, AttributeValue> item = new LinkedHashMap<>();
        for (String name = in.nextName(); name != null; name = in.nextName()) {
            item.put(name, in.readValue());
        }
        return item;
    }
}
