package dev.dynamogen.internal.query;

import dev.dynamogen.codec.MappingException;
import dev.dynamogen.internal.attribute.ValueOrder;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.plan.KeyReliance;
import dev.dynamogen.internal.plan.SortKeyPart;
import dev.dynamogen.internal.plan.StoredSpan;
import dev.dynamogen.internal.plan.TableOrIndex;
import dev.dynamogen.internal.value.AttributeValues;
import dev.dynamogen.item.ItemType;
import dev.dynamogen.schema.KeyAttribute;
import dev.dynamogen.spi.codec.Mismatches;
import dev.dynamogen.spi.schema.Spelling;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * The text of one part of a sort key, in rows that other programs may have written. An index sorts by that text,
 * which for the usual spellings of a time is the order of the values, or differs from it only within a second. The rows
 * of such a second are a <em>run</em>, and are sorted in the client.
 */
public final class SortKeySpelling {
    private static final int DATE = "0000-00-00".length();
    private static final int SECOND = "0000-00-00T00:00:00".length();
    private static final Pattern WHOLE_SECOND = Pattern.compile(".{19}(\\.0+)?[^.0-9].*");

    private final StoredValues values;
    private final TableOrIndex target;
    private final KeyReliance<AttributeValue> reliance;
    private final SortKeyPart part;
    private final boolean descending;
    private final UnaryOperator<AttributeValue> respelling;

    /** For a read of the target in one direction. */
    public SortKeySpelling(
            ItemType<?> type, TableOrIndex target, KeyReliance<AttributeValue> reliance, boolean descending) {
        this.target = target;
        this.reliance = reliance;
        this.part = reliance.part();
        this.descending = descending;
        this.values = new StoredValues(type);
        Path member = part.member();
        this.respelling = part.spelling() == Spelling.ONE ? values.place(member)::respelled : values.respelling(member);
    }

    /** The same for one call of a kept plan, given the call's value for each one in the plan. */
    public SortKeySpelling map(UnaryOperator<AttributeValue> own) {
        return reliance.pinned().isEmpty()
                ? this
                : new SortKeySpelling(values.itemType, target, reliance.map(own), descending);
    }

    /**
     * Tests a row, and refuses one that lies elsewhere in the key's order than its value does, since the read may have
     * missed others like it.
     *
     * @throws MappingException for such a row
     */
    boolean test(Map<String, AttributeValue> row, Predicate<Map<String, AttributeValue>> matches) {
        String text = reliance.pinned().containsKey(part) ? null : text(row);
        if (text != null && !isInPlace(text, written(text))) {
            throw misplaced(part, text, written(text));
        } else if (!matches.test(row)) {
            return false;
        }
        reliance.pinned().forEach((pinned, value) -> {
            String asked = values.text(value);
            AttributeValue key = Objects.requireNonNull(row.get(pinned.attribute()));
            String own = key.s() == null ? ValueText.of(key) : pinned.text(key.s());
            if (own != null && !own.equals(asked)) {
                throw misplaced(pinned, own, asked);
            }
        });
        return true;
    }

    private MappingException misplaced(SortKeyPart at, String text, String written) {
        String expected = "a spelling that " + target + " sorts by its value, such as \"" + written + "\"";
        String remedy = "load and store each of them, which audit() lists, or read them with scan()";
        if ((at.isTime() || at.isDate()) && !Character.isDigit(written.charAt(0))) {
            expected = "a year from 0 to 9999";
            remedy = "give " + at.member() + " @TimeFormat(TimeFormat.ENHANCED_CLIENT), or read them with scan()";
        } else if (at.spelling() == Spelling.ONE) {
            remedy = "give " + at.member() + " the @TimeFormat or a @Converter that writes this spelling";
        }
        return Mismatches.within(
                new MappingException(
                        expected,
                        "\"" + text + "\"",
                        "a range or an order on that key would miss or misplace such rows; " + remedy,
                        null),
                at.attribute());
    }

    private boolean isInPlace(String text, String written) {
        if (text.equals(written) || part.spelling() == Spelling.ONE || part.isDate()) {
            return text.equals(written);
        }
        return part.isTime()
                ? Objects.requireNonNull(StoredSpan.of(part.spelling(), written))
                        .holds(text)
                : !reliance.ordered() && text.equalsIgnoreCase(written);
    }

    /** Whether the rows of a run must be sorted in the client. */
    public boolean hasRuns() {
        return reliance.ties() || (reliance.ordered() && part.spelling() == Spelling.INSTANT);
    }

    /** What the row is sorted by: its sort key as it would be written, as far as that matters. */
    List<AttributeValue> sortValues(Map<String, AttributeValue> row) {
        List<AttributeValue> sorted = new ArrayList<>();
        for (KeyAttribute attribute : target.sortKey()) {
            AttributeValue stored = Objects.requireNonNull(row.get(attribute.name()));
            String text = attribute.name().equals(part.attribute()) ? text(row) : null;
            if (text == null) {
                sorted.add(stored);
                continue;
            }
            String before = part.before(stored.s());
            sorted.add(AttributeValue.fromS(before + sortable(text)));
            if (!reliance.ties()) {
                break;
            }
            sorted.add(AttributeValue.fromS(stored.s().substring(before.length() + text.length())));
        }
        return sorted;
    }

    /** The order of two rows in the direction of the read. */
    int compare(Map<String, AttributeValue> left, Map<String, AttributeValue> right) {
        return ValueOrder.compare(sortValues(left), sortValues(right), descending);
    }

    /** The rows in the order of their values. Those that tie keep the index's order, and each partition its place. */
    public List<Map<String, AttributeValue>> sorted(List<Map<String, AttributeValue>> rows) {
        return order(rows).stream().map(rows::get).toList();
    }

    /** The same as their places in the list. */
    List<Integer> order(List<Map<String, AttributeValue>> rows) {
        List<Integer> order = IntStream.range(0, rows.size()).boxed().collect(Collectors.toCollection(ArrayList::new));
        if (!reliance.ties() && rows.stream().allMatch(row -> isPlainlyWritten(text(row)))) {
            return order;
        }
        List<List<Object>> runs = rows.stream().map(this::run).toList();
        int start = 0;
        for (int end = 1; end <= rows.size(); end++) {
            if (end == rows.size() || !runs.get(end).equals(runs.get(start))) {
                order.subList(start, end).sort(Comparator.comparing(rows::get, this::compare));
                start = end;
            }
        }
        return order;
    }

    /** What the rows of one run share, and no others have. */
    public List<Object> run(Map<String, AttributeValue> row) {
        List<Object> shared = new ArrayList<>();
        Stream.concat(target.partitionKey().stream(), target.sortKey().stream())
                .takeWhile(attribute -> !attribute.name().equals(part.attribute()))
                .forEach(attribute -> shared.add(ValueText.of(Objects.requireNonNull(row.get(attribute.name())))));
        String key = Objects.requireNonNull(row.get(part.attribute())).s();
        String text = part.text(key);
        shared.add(text == null ? key : part.before(key) + span(text).low());
        return shared;
    }

    /** Whether no row that the index has after this one can come before it. */
    public boolean isSettled(Map<String, AttributeValue> row) {
        String text = text(row);
        return text == null
                || (!reliance.ties()
                        && (descending
                                ? StoredValues.isWrittenInstant(text)
                                : WHOLE_SECOND.matcher(text).matches()));
    }

    /** A start key just before the row's run; null when only the start of the partition is sure to be one. */
    @Nullable
    Map<String, AttributeValue> startOfRun(Map<String, AttributeValue> row) {
        String key = Objects.requireNonNull(row.get(part.attribute())).s();
        String text = part.text(key);
        if (text == null) {
            return row;
        } else if (!descending && part.template() == null && part.spelling() != Spelling.INSTANT) {
            // A local time's span begins with a text that rows can have.
            return null;
        }
        Map<String, AttributeValue> start = new HashMap<>(row);
        start.put(
                part.attribute(),
                AttributeValue.fromS(part.before(key)
                        + (descending ? span(text).high() : span(text).low())));
        return start;
    }

    String attribute() {
        return part.attribute();
    }

    /** The span that the text lies in, which for another offset is not that of its value. */
    private StoredSpan span(String text) {
        int minute = text.indexOf(':') + 3;
        String usual = switch (part.spelling()) {
            case INSTANT ->
                text.length() < SECOND ? text : text.substring(0, SECOND).replace(":60", ":59") + "Z";
            case UTC_PATTERN -> text;
            default ->
                text.length() == DATE && !text.contains(":")
                        ? text + "T00:00"
                        : text.substring(0, Math.min(minute, text.length()));
        };
        return Objects.requireNonNull(StoredSpan.of(part.spelling(), usual));
    }

    private String sortable(String text) {
        try {
            String written = written(text);
            return isInPlace(text, written) ? written : text;
        } catch (MappingException unreadable) {
            return text;
        }
    }

    private String written(String text) {
        return isPlainlyWritten(text)
                ? text
                : respelling.apply(AttributeValue.fromS(text)).s();
    }

    private boolean isPlainlyWritten(@Nullable String text) {
        return text != null
                && part.family() == Spelling.INSTANT
                && part.keepsOrder()
                && StoredValues.isWrittenInstant(text);
    }

    private @Nullable String text(Map<String, AttributeValue> row) {
        String key = AttributeValues.textAt(row, part.attribute());
        return key == null ? null : part.text(key);
    }
}
