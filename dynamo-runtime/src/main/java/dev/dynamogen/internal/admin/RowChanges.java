package dev.dynamogen.internal.admin;

import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.value.AttributeValues;
import dev.dynamogen.internal.write.ValueMerge;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.format.FormatException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Says how a row would change, down to the values inside its maps and lists. */
final class RowChanges {
    private static final int MOST_CHANGES = 10;

    private final List<String> shown = new ArrayList<>();
    private int count;

    private RowChanges() {}

    /** The changes of these attributes, in words. */
    static String of(Set<String> names, Map<String, AttributeValue> stored, Map<String, AttributeValue> next) {
        RowChanges changes = new RowChanges();
        new TreeSet<>(names).forEach(name -> changes.compare(Path.of(name), stored.get(name), next.get(name)));
        return String.join(", ", changes.shown)
                + (changes.count > MOST_CHANGES ? ", and " + (changes.count - MOST_CHANGES) + " more" : "");
    }

    private void compare(Path path, @Nullable AttributeValue stored, @Nullable AttributeValue next) {
        if (stored == null || next == null) {
            add(path, next == null ? "would be dropped" : "would be added as " + text(next));
        } else if (stored.hasM() && next.hasM()) {
            for (String name : new TreeSet<>(ValueMerge.differing(stored.m(), next.m()))) {
                compare(path.field(name), stored.m().get(name), next.m().get(name));
            }
        } else if (stored.hasL() && next.hasL() && stored.l().size() == next.l().size()) {
            for (int i = 0; i < stored.l().size(); i++) {
                compare(path.element(i), stored.l().get(i), next.l().get(i));
            }
        } else if (!AttributeValues.MODEL.equal(stored, next)) {
            add(path, text(stored) + " would become " + text(next));
        }
    }

    private void add(Path path, String change) {
        if (count++ < MOST_CHANGES) {
            shown.add(FormatException.shorten(path.toString()) + " " + change);
        }
    }

    private static String text(AttributeValue value) {
        StoredType type = AttributeValues.MODEL.type(value);
        return switch (type) {
            case S -> '"' + FormatException.shorten(value.s()) + '"';
            case N -> value.n();
            case BOOL -> value.bool().toString();
            case SS -> FormatException.shorten(value.ss().toString());
            case NS -> FormatException.shorten(value.ns().toString());
            default -> type.name();
        };
    }
}
