package dev.dynamogen.plugin.mapping;

import dev.dynamogen.plugin.diagnostic.TypeProblem;
import dev.dynamogen.schema.DerivedKey;
import dev.dynamogen.schema.KeyAttribute;
import dev.dynamogen.schema.KeyTemplate;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds types of one table that could have the same primary key. */
final class Collisions {
    private record Keyed(Draft draft, List<KeyPattern> patterns, String text) {}

    private Collisions() {}

    /** Types with no template are left alone, since their keys are the user's own values. */
    static void check(List<Draft> drafts) {
        List<Keyed> earlier = new ArrayList<>();
        for (Draft draft : drafts) {
            Layout layout = draft.layout;
            if (layout != null && layout.derivedKeys().stream().anyMatch(key -> key.index() == null)) {
                Keyed keyed = keyed(draft, layout);
                earlier.stream()
                        .filter(other -> overlap(keyed, other))
                        .findFirst()
                        .ifPresent(other -> draft.report.add(
                                TypeProblem.COLLISION,
                                draft.span(),
                                other.draft.name(),
                                other.text,
                                draft.name(),
                                keyed.text));
                earlier.add(keyed);
            }
        }
    }

    private static Keyed keyed(Draft draft, Layout layout) {
        List<KeyPattern> patterns = new ArrayList<>();
        List<String> texts = new ArrayList<>();
        for (KeyAttribute attribute : layout.definition().keys()) {
            Optional<KeyTemplate> template = layout.derivedKeys().stream()
                    .filter(key -> key.attribute().equals(attribute.name()))
                    .map(DerivedKey::template)
                    .findFirst();
            patterns.add(template.map(each -> KeyPattern.of(
                            each,
                            name -> Objects.requireNonNull(Objects.requireNonNull(draft.attribute(name))
                                    .form())))
                    .orElse(KeyPattern.ANY));
            texts.add(template.map(KeyTemplate::toString).orElse("{" + attribute.name() + "}"));
        }
        return new Keyed(draft, patterns, String.join(", ", texts));
    }

    private static boolean overlap(Keyed one, Keyed other) {
        return IntStream.range(0, one.patterns.size())
                .allMatch(i -> one.patterns.get(i).overlaps(other.patterns.get(i)));
    }
}
