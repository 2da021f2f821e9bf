package dev.dynamogen.compiler.render;

import dev.dynamogen.compiler.model.Form;
import java.util.List;

/**
 * A constant of a codec class that holds the codec of one form.
 *
 * @param parts the constants that it is built from: the element, the key and the value, or what it is stored as
 */
record FormCodec(String name, Form form, List<FormCodec> parts) {

    /** The constant beneath every optional, wrapper and converter. */
    FormCodec core() {
        return form instanceof Form.Delegating ? parts.get(0).core() : this;
    }
}
