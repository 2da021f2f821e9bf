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
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * The planner's view of the values of a statement's call. While a {@link Trace} is recorded they are stand-ins: a question
 * about one is answered for this call and noted for later ones. Otherwise they are the values themselves.
 */
public final class CallValues extends StoredValues {
    private final Trace trace;

    CallValues(ItemType<?> type, Trace trace) {
        super(type);
        this.trace = trace;
    }

    /** The values themselves, for a plan that serves one call. */
    public static CallValues of(ItemType<?> type, Instant now) {
        return new CallValues(type, new Trace(new Trace.Run(List.of(), now), false));
    }

    /** A value that depends on the time of the call. */
    public AttributeValue timed(Function<Instant, AttributeValue> make) {
        return trace.standIn("", run -> make.apply(run.now));
    }

    /** That the time to live in this attribute has not ended at the time of the call. */
    public Condition<AttributeValue> live(String attribute) {
        return Expiry.due(attribute, this::timed).negate();
    }

    /** The same string, which begins with the given text in every call. */
    public AttributeValue beginning(String start, AttributeValue value) {
        return trace.standIn(start, run -> run.apply(value));
    }

    @Override
    public AttributeValue derive(List<AttributeValue> from, Function<List<AttributeValue>, AttributeValue> make) {
        return from.stream().anyMatch(trace::isStandIn)
                ? trace.standIn("", run -> make.apply(from.stream().map(run).toList()))
                : make.apply(from);
    }

    @Override
    public Condition<AttributeValue> rewrite(
            Condition<AttributeValue> test, UnaryOperator<Condition<AttributeValue>> make) {
        return trace.rewritten(test, make);
    }

    @Override
    public boolean meets(AttributeValue value, Predicate<AttributeValue> test) {
        return trace.isStandIn(value) ? trace.ask(run -> test.test(run.apply(value))) : test.test(value);
    }

    @Override
    public @Nullable String keyPart(AttributeValue value, Function<String, @Nullable String> make) {
        AttributeValue part = derive(List.of(value), given -> {
            String text = make.apply(text(given.get(0)));
            return text == null ? ofNull() : ofString(text);
        });
        // A planner may ask whether a key's text is empty, so an empty part must be seen as it is.
        return type(part) == StoredType.NULL
                ? null
                : meets(part, text -> text.s().isEmpty()) ? "" : part.s();
    }

    @Override
    public List<String> keyParts(List<AttributeValue> given, UnaryOperator<List<String>> make) {
        return trace.texts(run -> super.keyParts(given.stream().map(run).toList(), make));
    }

    @Override
    public AttributeValue of(StoredType type, String text) {
        return trace.joined(text, whole -> super.of(type, whole));
    }

    @Override
    public String start(AttributeValue value) {
        return trace.isStandIn(value) ? Trace.start(value) : text(value);
    }

    @Override
    public StoredType type(AttributeValue value) {
        return super.type(trace.valueOf(value));
    }

    @Override
    public int compare(AttributeValue left, AttributeValue right) {
        return trace.ask(run -> Integer.signum(MODEL.compare(run.apply(left), run.apply(right))));
    }

    @Override
    public boolean equal(AttributeValue left, AttributeValue right) {
        return trace.ask(run -> MODEL.equal(run.apply(left), run.apply(right)));
    }

    @Override
    public boolean fitsKey(AttributeValue value, int bytes) {
        return meets(value, given -> super.fitsKey(given, bytes));
    }

    @Override
    public Boolean holdsForDefault(Condition<AttributeValue> test, Path path) {
        return trace.ask(run -> super.holdsForDefault(test.map(run), path));
    }

    @Override
    public AttributeValue respelled(Path path, AttributeValue value) {
        return MemberPaths.spelling(itemType.schema(), path) == Spelling.ONE
                ? value
                : derive(List.of(value), given -> super.respelled(path, given.get(0)));
    }

    @Override
    public String show(AttributeValue value) {
        return super.show(trace.read(value));
    }

    @Override
    public String string(AttributeValue value) {
        return super.string(trace.read(value));
    }

    @Override
    public BigDecimal number(AttributeValue value) {
        return super.number(trace.read(value));
    }

    @Override
    public byte[] binary(AttributeValue value) {
        return super.binary(trace.read(value));
    }

    @Override
    public boolean bool(AttributeValue value) {
        return super.bool(trace.read(value));
    }

    @Override
    public List<AttributeValue> elements(AttributeValue value) {
        return super.elements(trace.read(value));
    }

    @Override
    public Map<String, AttributeValue> entries(AttributeValue value) {
        return super.entries(trace.read(value));
    }
}
