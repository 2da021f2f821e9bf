package dev.dynamogen.plugin.javasource;

import dev.dynamogen.plugin.diagnostic.Span;
import dev.dynamogen.plugin.model.JavaType;
import java.util.List;
import java.util.Set;

/** A field, a record's component or an enum's constant. Its span is its name. */
public record JavaField(
        String name,
        JavaType type,
        Access access,
        Set<Trait> traits,
        Preset preset,
        List<JavaAnnotation> annotations,
        Span span) {

    public boolean is(Trait trait) {
        return traits.contains(trait);
    }
}
