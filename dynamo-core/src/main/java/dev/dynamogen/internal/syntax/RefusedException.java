package dev.dynamogen.internal.syntax;

import dev.dynamogen.internal.expression.ExpressionException;
import java.util.List;

/** A {@link Refusal} of one place in a text. */
public final class RefusedException extends ExpressionException {
    private static final long serialVersionUID = 1L;

    /** Why it is refused. */
    public final Refusal refusal;

    /** Where in the text. */
    public final transient Range range;

    /** What the refusal's formats are filled with. */
    public final transient List<Object> details;

    RefusedException(Refusal refusal, Range range, Object[] details) {
        super(String.format(refusal.message, details));
        this.refusal = refusal;
        this.range = range;
        this.details = List.of(details);
    }

    /** The reason for the text's author, with what to write instead. */
    public String explanation() {
        return String.format(refusal.explanation, details.toArray());
    }
}
