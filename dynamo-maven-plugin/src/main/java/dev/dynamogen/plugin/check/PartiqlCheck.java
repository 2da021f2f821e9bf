package dev.dynamogen.plugin.check;

import dev.dynamogen.plugin.declaration.Clause;
import java.util.Optional;

/** Checks a statement that has a {@code partiql} clause. */
final class PartiqlCheck {
    private PartiqlCheck() {}

    static Optional<Access> check(Scope scope, Clause.Partiql clause) {
        throw new UnsupportedOperationException("The partiql clause is not built yet");
    }
}
