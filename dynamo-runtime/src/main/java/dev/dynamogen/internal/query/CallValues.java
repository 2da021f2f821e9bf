package dev.dynamogen.internal.query;

import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.item.Expiry;
import dev.dynamogen.internal.plan.MemberPaths;
import dev.dynamogen.item.ItemType;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.schema.Spelling;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * The planner's view of the values of a statement's call. While a {@link Trace} is recorded they are stand-ins: a question
 * about one is answered for this call and noted for later ones, and reading one outright shows that the plan cannot be
 * kept. Otherwise they are the values themselves.
 */
public final class CallValues extends StoredValues {

    private final Trace trace;
    private final Instant now;

    /** Stops a recording whose plan depends on more of a value than a question can tell. */
    static final class ValueNeeded extends RuntimeException {
        private static final long serialVersionUID = 1;

        ValueNeeded() {
            super(null, null, false, false);
        }
    }

    CallValues(ItemType<?> type, Trace trace, Instant now) {
        super(type);
        this.trace = trace;
        this.now = now;
    }

    /** The values themselves, for a plan that serves one call. */
    public static CallValues of(ItemType<?> type, Instant now) {
        Trace none = new Trace(List.of(), now);
        none.finish();
        return new CallValues(type, none, now);
    }

    /** A value that depends on the time of the call. */
    public AttributeValue timed(Function<Instant, AttributeValue> make) {
        return trace.isRecording() ? trace.standIn("", run -> make.apply(run.now)) : make.apply(now);
    }

    /** That the time to live in this attribute has not ended at the time of the call. */
    public Condition<AttributeValue> live(String attribute) {
        return Expiry.due(attribute, this::timed).negate();
    }

    /** The same string, which begins with the given text in every call. */
    AttributeValue beginning(String start, AttributeValue value) {
        return trace.isStandIn(value) ? trace.standIn(start, run -> run.apply(value)) : value;
    }

    @Override
    public AttributeValue derive(List<AttributeValue> from, Function<List<AttributeValue>, AttributeValue> make) {
        return from.stream().anyMatch(trace::isStandIn)
                ? trace.standIn("", run -> make.apply(from.stream().map(run).toList()))
                : make.apply(from);
    }

    @Override
    public boolean meets(AttributeValue value, Predicate<AttributeValue> test) {
        return trace.isStandIn(value) ? trace.ask(run -> test.test(run.apply(value))) : test.test(value);
    }

    @Override
    public @Nullable String keyPart(AttributeValue value, Function<String, @Nullable String> make) {
        if (!trace.isStandIn(value)) {
            return make.apply(text(value));
        }
        AttributeValue part = trace.standIn("", run -> {
            String text = make.apply(text(run.apply(value)));
            return text == null ? ofNull() : ofString(text);
        });
        // A planner may ask whether a key's text is empty, so an empty part must be seen as it is.
        return type(part) == StoredType.NULL
                ? null
                : meets(part, text -> text.s().isEmpty()) ? "" : part.s();
    }

    @Override
    public AttributeValue of(StoredType type, String text) {
        return trace.isMarked(text)
                ? trace.standIn(Trace.start(text), Trace.joining(text).andThen(whole -> super.of(type, whole)))
                : super.of(type, text);
    }

    @Override
    public String start(AttributeValue value) {
        return trace.isStandIn(value) ? Trace.start(value.s()) : text(value);
    }

    @Override
    public StoredType type(AttributeValue value) {
        return super.type(trace.isStandIn(value) ? trace.valueOf(value) : value);
    }

    @Override
    public int compare(AttributeValue left, AttributeValue right) {
        return (trace.isStandIn(left) || trace.isStandIn(right))
                ? trace.ask(run -> Integer.signum(MODEL.compare(run.apply(left), run.apply(right))))
                : MODEL.compare(left, right);
    }

    @Override
    public boolean equal(AttributeValue left, AttributeValue right) {
        return (trace.isStandIn(left) || trace.isStandIn(right))
                ? trace.ask(run -> MODEL.equal(run.apply(left), run.apply(right)))
                : MODEL.equal(left, right);
    }

    @Override
    public boolean fitsKey(AttributeValue value, int bytes) {
        return meets(value, given -> super.fitsKey(given, bytes));
    }

    @Override
    public Boolean holdsForDefault(Condition<AttributeValue> test, Path path) {
        return trace.isRecording()
                ? trace.ask(run -> super.holdsForDefault(test.map(run), path))
                : super.holdsForDefault(test, path);
    }

    @Override
    public AttributeValue respelled(Path path, AttributeValue value) {
        return MemberPaths.spelling(itemType.schema(), path) == Spelling.ONE
                ? value
                : derive(List.of(value), given -> super.respelled(path, given.get(0)));
    }

    @Override
    public String text(AttributeValue value) {
        return super.text(read(value));
    }

    @Override
    public String show(AttributeValue value) {
        return super.show(read(value));
    }

    @Override
    public String string(AttributeValue value) {
        return super.string(read(value));
    }

    @Override
    public BigDecimal number(AttributeValue value) {
        return super.number(read(value));
    }

    @Override
    public byte[] binary(AttributeValue value) {
        return super.binary(read(value));
    }

    @Override
    public boolean bool(AttributeValue value) {
        return super.bool(read(value));
    }

    @Override
    public List<AttributeValue> elements(AttributeValue value) {
        return super.elements(read(value));
    }

    @Override
    public Map<String, AttributeValue> entries(AttributeValue value) {
        return super.entries(read(value));
    }

    private AttributeValue read(AttributeValue value) {
        if (trace.isStandIn(value)) {
            throw new ValueNeeded();
        }
        return value;
    }
}
