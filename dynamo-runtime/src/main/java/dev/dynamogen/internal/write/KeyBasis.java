package dev.dynamogen.internal.write;

import dev.dynamogen.internal.plan.MemberPaths;
import dev.dynamogen.schema.IndexDefinition;
import dev.dynamogen.spi.schema.AttributeSchema;
import dev.dynamogen.spi.schema.AttributeSchema.Trait;
import dev.dynamogen.spi.schema.DerivedKey;
import dev.dynamogen.spi.schema.ItemSchema;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Set;

/**
 * The index keys that a change bears on, and what they are built from. An index that the item is not in counts too, since
 * another writer may put it there.
 *
 * @param keys the derived key attributes of those indexes
 * @param sources the stored attributes that decide them
 */
record KeyBasis(Set<String> keys, Set<String> sources) {

    /** For a change of these stored attributes. */
    static KeyBasis of(ItemSchema schema, Set<String> changed) {
        KeyBasis all = new KeyBasis(new LinkedHashSet<>(), new LinkedHashSet<>());
        for (IndexDefinition index : schema.table().indexes()) {
            Set<String> keys = new LinkedHashSet<>();
            Set<String> sources = new LinkedHashSet<>();
            for (DerivedKey key : schema.derivedKeys()) {
                if (index.name().equals(key.index())) {
                    keys.add(key.attribute());
                    key.inputs().forEach(input -> sources.addAll(MemberPaths.sources(schema, null, input)));
                }
            }
            if (!Collections.disjoint(changed, keys) || !Collections.disjoint(changed, sources)) {
                all.keys.addAll(keys);
                all.sources.addAll(sources);
            }
        }
        all.keys.removeIf(schema.table()::isKey);
        all.sources.removeIf(name -> schema.table().isKey(name) || isSetByEveryWrite(schema, name));
        return all;
    }

    /** Whether the attribute is the version or an {@code @UpdatedAt}. */
    static boolean isSetByEveryWrite(ItemSchema schema, String name) {
        AttributeSchema member = schema.attribute(name);
        return member != null && (member.is(Trait.VERSION) || member.is(Trait.UPDATED_AT));
    }
}
