package dev.dynamogen.compiler.mapping;

import dev.dynamogen.compiler.diagnostic.Problem;
import dev.dynamogen.compiler.model.JavaType;
import dev.dynamogen.compiler.model.Variants;
import dev.dynamogen.schema.KeyAttribute;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.schema.DerivedKey;
import dev.dynamogen.spi.schema.KeyFormat;
import dev.dynamogen.spi.schema.KeyLayout;
import dev.dynamogen.spi.schema.KeySlot;
import dev.dynamogen.spi.schema.KeyTemplate;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Works out the primary keys that each type of a single table can have, and finds types that could have the same. */
final class KeyCollisions {
    private record Keyed(TypeDraft draft, KeyLayout.TypeKeys keys, boolean hasTemplate, String text) {}

    private KeyCollisions() {}

    /** Gives the sealed type and its members their {@link KeyLayout}. */
    static void check(TypeDraft root, Variants variants, Function<JavaType, TypeDraft> drafts) {
        List<Keyed> all = new ArrayList<>();
        for (Variants.Variant variant : variants.known()) {
            TypeDraft draft = drafts.apply(variant.type());
            if (draft.layout != null && root.type.equals(draft.model)) {
                Keyed keyed = keyed(draft, draft.layout, variant.value());
                compare(keyed, all, variants.isMarked());
                all.add(keyed);
            }
        }
        KeyLayout layout = new KeyLayout(all.stream().map(Keyed::keys).toList(), variants.unknown() != null);
        root.keyLayout = layout;
        all.forEach(keyed -> keyed.draft.keyLayout = layout);
    }

    /** A type with no template may share keys, since those are the user's own values, if a type attribute tells it apart. */
    private static void compare(Keyed keyed, List<Keyed> earlier, boolean marked) {
        TypeDraft draft = keyed.draft;
        for (Keyed other : earlier) {
            if (overlap(keyed, other)) {
                draft.sharesKeys = true;
                other.draft.sharesKeys = true;
                boolean templates = keyed.hasTemplate && other.hasTemplate;
                if (templates || !marked) {
                    draft.report.add(
                            templates ? Problem.COLLISION : Problem.NEEDS_MARKER,
                            draft.span(),
                            other.draft.name(),
                            other.text,
                            draft.name(),
                            keyed.text);
                    return;
                }
            }
        }
    }

    private static Keyed keyed(TypeDraft draft, TablePlacement layout, String entity) {
        List<KeyFormat> formats = new ArrayList<>();
        List<String> texts = new ArrayList<>();
        for (KeyAttribute attribute : layout.definition().keys()) {
            KeyTemplate template = layout.derivedKeys().stream()
                    .filter(key -> key.attribute().equals(attribute.name()))
                    .map(DerivedKey::template)
                    .findFirst()
                    .orElse(new KeyTemplate(List.of("", ""), List.of(new KeySlot(attribute.name(), 0))));
            List<String> alphabets =
                    template.slots().stream().map(slot -> alphabet(draft, slot)).toList();
            // Only the text around the slots matters here, and stored names may hold any character.
            formats.add(
                    attribute.type() == StoredType.S
                            ? new KeyFormat(
                                    attribute.name(),
                                    new KeyTemplate(
                                            template.literals(),
                                            template.slots().stream()
                                                    .map(slot -> new KeySlot("part", slot.width()))
                                                    .toList()),
                                    alphabets)
                            : KeyFormat.any(attribute.name()));
            texts.add(template.toString());
        }
        boolean hasTemplate = layout.derivedKeys().stream().anyMatch(key -> key.index() == null);
        return new Keyed(draft, new KeyLayout.TypeKeys(entity, formats), hasTemplate, String.join(", ", texts));
    }

    private static boolean overlap(Keyed one, Keyed other) {
        List<KeyFormat> mine = one.keys.keys();
        return IntStream.range(0, mine.size())
                .allMatch(i -> KeyPattern.of(mine.get(i))
                        .overlaps(KeyPattern.of(other.keys.keys().get(i))));
    }

    private static String alphabet(TypeDraft draft, KeySlot slot) {
        if (!slot.isWhole()) {
            return slot.spreads() ? KeyCharacters.sample(slot) : "";
        }
        DraftMember member = Objects.requireNonNull(draft.attribute(slot.attribute()));
        return KeyCharacters.alphabet(Objects.requireNonNull(member.form()).core());
    }
}
