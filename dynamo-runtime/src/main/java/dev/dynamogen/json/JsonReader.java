package dev.dynamogen.json;

import dev.dynamogen.codec.ItemCodec;
import dev.dynamogen.codec.ValueReader;
import dev.dynamogen.schema.Limits;
import dev.dynamogen.schema.StoredType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The back end that reads items straight from DynamoDB JSON. It fails as its {@link JsonInput} does. */
public final class JsonReader extends ValueReader {
    private static final int TEXT_PREFIX_BYTES = 6;
    private static final long STRING_PREFIX = prefix('S');
    private static final long NUMBER_PREFIX = prefix('N');

    private final JsonInput in;

    /** The type of the value at the cursor, which stands after the opening quote of an S, N or B. */
    private StoredType type = StoredType.NULL;

    private boolean inSet;
    private boolean first;
    private int depth;

    /** A reader that moves this cursor. */
    public JsonReader(JsonInput in) {
        this.in = in;
    }

    /** Consumes the item at the cursor. */
    public <T> T item(ItemCodec<T> codec) {
        in.expect('{');
        first = true;
        depth = 1;
        T item = codec.readItem(this);
        if (depth != 0) {
            throw in.unexpected();
        }
        return item;
    }

    @Override
    protected @Nullable String advanceName() {
        if (!advance('}')) {
            return null;
        }
        String name = in.name();
        open();
        return name;
    }

    @Override
    public boolean nextElement() {
        if (!advance(']')) {
            return false;
        }
        if (inSet) {
            in.expect('"');
        } else {
            open();
        }
        return true;
    }

    private boolean advance(char close) {
        boolean more = first ? !in.take(close) : in.more(close);
        first = false;
        if (!more) {
            inSet = false;
            if (--depth > 0) {
                in.expect('}');
            }
        }
        return more;
    }

    private void open() {
        long head = Words.head(in.word(), TEXT_PREFIX_BYTES);
        if (head == STRING_PREFIX || head == NUMBER_PREFIX) {
            type = head == STRING_PREFIX ? StoredType.S : StoredType.N;
            in.moveTo(in.position() + TEXT_PREFIX_BYTES);
        } else {
            openOther();
        }
    }

    private void openOther() {
        in.expect('{');
        StoredType tagged = Tags.typeOf(in.name());
        if (tagged == null) {
            throw in.unexpected();
        }
        type = tagged;
        if (tagged.isScalar()) {
            in.expect('"');
        }
    }

    private void close() {
        if (!inSet) {
            in.expect('}');
        }
    }

    @Override
    public StoredType type() {
        return type;
    }

    @Override
    public String readText() {
        String text = in.text();
        close();
        return text;
    }

    @Override
    public CharSequence readChars() {
        CharSequence chars = in.chars();
        close();
        return chars;
    }

    @Override
    public boolean readBoolean() {
        boolean value = in.bool();
        close();
        return value;
    }

    @Override
    public SdkBytes readBinary() {
        return SdkBytes.fromByteArrayUnsafe(readBytes());
    }

    @Override
    public byte[] readBytes() {
        byte[] value = in.binary();
        close();
        return value;
    }

    @Override
    public AttributeValue readValue() {
        return switch (type) {
            case S -> AttributeValue.createS(readText());
            case N -> AttributeValue.createN(readText());
            case B -> AttributeValue.createB(readBinary());
            case BOOL -> AttributeValue.createBool(readBoolean());
            case NULL -> AttributeValue.createNul(readBoolean());
            case M -> AttributeValue.createM(ItemCodec.raw().read(this));
            case L -> AttributeValue.createL(elements(ValueReader::readValue));
            case SS -> AttributeValue.createSs(elements(ValueReader::readText));
            case NS -> AttributeValue.createNs(elements(ValueReader::readText));
            case BS -> AttributeValue.createBs(elements(ValueReader::readBinary));
        };
    }

    private <E> List<E> elements(Function<ValueReader, E> element) {
        List<E> elements = new ArrayList<>();
        enter();
        while (nextElement()) {
            elements.add(element.apply(this));
        }
        return elements;
    }

    @Override
    public void skip() {
        if (type.isScalar()) {
            in.moveTo(in.position() - 1);
        }
        in.skip();
        close();
    }

    @Override
    public ValueReader enter() {
        inSet = type.isSet();
        if (depth++ > Limits.NESTING && !inSet) {
            throw in.unexpected();
        }
        in.expect(type == StoredType.M ? '{' : '[');
        first = true;
        if (inSet) {
            type = type.member();
        }
        return this;
    }

    @Override
    public @Nullable String peekString(String name) {
        int start = in.position();
        String found = null;
        for (boolean more = !in.take('}'); more; more = in.more('}')) {
            if (in.name().equals(name)) {
                open();
                found = type == StoredType.S ? in.text() : null;
                break;
            }
            in.skip();
        }
        in.moveTo(start);
        return found;
    }

    /** What comes before the text of such a value when there is no white space, as a word. */
    private static long prefix(char tag) {
        return new Words(new byte[] {'{', '"', (byte) tag, '"', ':', '"'}).at(0);
    }
}
