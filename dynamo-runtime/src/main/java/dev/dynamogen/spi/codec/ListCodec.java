package dev.dynamogen.spi.codec;

import dev.dynamogen.codec.MappingException;
import dev.dynamogen.schema.StoredType;
import java.util.ArrayList;
import java.util.List;

/** A list stored as {@code L}. */
public final class ListCodec<E> extends CollectionCodec<E, List<E>> {
    private static final int USUAL_SIZE = 6;

    public ListCodec(ValueCodec<E> element) {
        super(StoredType.L, element, ArrayList::new);
    }

    @Override
    public void write(List<E> values, ValueWriter out) {
        out.begin(StoredType.L);
        int index = 0;
        try {
            for (E value : values) {
                element.writeNullable(value, out);
                index++;
            }
        } catch (MappingException e) {
            throw Mismatches.at(e, index);
        }
        out.end(StoredType.L);
    }

    @Override
    public List<E> read(ValueReader in) {
        ValueReader content = in.expect(StoredType.L).enter();
        List<E> values = new ArrayList<>(USUAL_SIZE);
        try {
            while (content.nextElement()) {
                values.add(element.readNullable(content));
            }
        } catch (MappingException e) {
            throw Mismatches.at(e, values.size());
        }
        return values;
    }
}
