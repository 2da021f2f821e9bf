package dev.dynamogen.internal.plan;

import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.schema.KeyAttribute;
import dev.dynamogen.spi.schema.DerivedKey;
import dev.dynamogen.spi.schema.ItemSchema;
import dev.dynamogen.spi.schema.KeySlot;
import dev.dynamogen.spi.schema.KeyTemplate;
import dev.dynamogen.spi.schema.Shape;
import dev.dynamogen.spi.schema.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One member of a sort key: a key attribute itself, or a slot of its template.
 *
 * @param attribute the key attribute
 * @param template how that is built; null when it is the member itself
 * @param slot the member's place in the template
 * @param member where the member is in an item
 * @param spelling the spellings that it can have in the key
 * @param family the spellings that other programs may have stored there, even where a read refuses all but one
 * @param keepsOrder whether keys that agree before it are in the order of its values
 */
public record SortKeyPart(
        String attribute,
        @Nullable KeyTemplate template,
        int slot,
        Path member,
        Spelling spelling,
        Spelling family,
        boolean keepsOrder) {
    /** The length of an instant as it is written. */
    public static final int INSTANT_LENGTH = 30;

    /** The parts of the target's sort key, most significant first. */
    public static List<SortKeyPart> of(ItemSchema schema, TableOrIndex target) {
        List<SortKeyPart> parts = new ArrayList<>();
        for (KeyAttribute key : target.sortKey()) {
            DerivedKey derived = schema.derivedKey(key.name());
            KeyTemplate template = derived == null ? null : derived.template();
            for (int slot = 0; slot < (template == null ? 1 : template.slots().size()); slot++) {
                parts.add(of(schema, key.name(), template, slot));
            }
        }
        return parts;
    }

    /** One slot of a key attribute's template, or with no template the attribute itself. */
    static SortKeyPart of(ItemSchema schema, String attribute, @Nullable KeyTemplate template, int index) {
        KeySlot slot =
                template == null ? new KeySlot(attribute, 0) : template.slots().get(index);
        Path member = slot.path();
        Shape shape = MemberPaths.shape(schema, member);
        Spelling family = slot.spreads() ? Spelling.ONE : shape.spelling();
        Spelling spelling = slot.spreads() || slot.width() > 0 ? Spelling.ONE : MemberPaths.spelling(schema, member);
        // A key has one stored type, and a time since the epoch sorts as it is.
        boolean single = spelling == Spelling.ONE
                || spelling == Spelling.BIT
                || spelling == Spelling.EPOCH
                || MemberPaths.survives(schema.table(), attribute);
        boolean keepsOrder = template == null ? shape.keepsOrder() : TemplateText.keepsOrder(schema, template, index);
        return new SortKeyPart(
                attribute, template, index, member, single ? Spelling.ONE : spelling, family, keepsOrder);
    }

    /** Its slot in the template; for an attribute itself, one that holds the whole value. */
    public KeySlot keySlot() {
        return template == null ? new KeySlot(attribute, 0) : template.slots().get(slot);
    }

    /** Whether it is a time whose usual spellings lie within a minute. */
    public boolean isTime() {
        return family.isTime();
    }

    /** Whether it is a date, month or year that may have other than four digits of year. */
    public boolean isDate() {
        return spelling == Spelling.DATE || spelling == Spelling.YEAR;
    }

    /** The part's text in the text of its key attribute, or null when that does not fit the template. */
    public @Nullable String text(String key) {
        if (template == null) {
            return key;
        }
        String[] parts = template.parse(key);
        return parts == null ? null : parts[slot];
    }

    /** What comes before the part in the text of its key attribute, which fits the template. */
    public String before(String key) {
        return template == null ? "" : template.before(slot, Objects.requireNonNull(template.parse(key)));
    }
}
