package dev.dynamogen.plugin.render;

import dev.dynamogen.plugin.check.CheckedStatement;

/** The code of a statement that has a {@code partiql} clause. */
final class PartiqlCode {
    private PartiqlCode() {}

    static StatementCode of(CheckedStatement statement, StatementWriter writer) {
        throw new UnsupportedOperationException("The partiql clause is not built yet");
    }
}
