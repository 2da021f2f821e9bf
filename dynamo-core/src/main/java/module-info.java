/** The annotations and the table definitions. Applications get it through {@code dev.dynamogen}. */
@SuppressWarnings("module") // The modules that it exports to are built after it.
module dev.dynamogen.core {
    requires transitive org.jspecify;

    exports dev.dynamogen.annotation;
    exports dev.dynamogen.schema;
    exports dev.dynamogen.spi.annotation;
    exports dev.dynamogen.spi.format;
    exports dev.dynamogen.spi.schema;
    exports dev.dynamogen.internal.expression to
            dev.dynamogen,
            dev.dynamogen.compiler,
            dev.dynamogen.embedded;
    exports dev.dynamogen.internal.plan to
            dev.dynamogen,
            dev.dynamogen.compiler,
            dev.dynamogen.embedded;
    exports dev.dynamogen.internal.plan.statement to
            dev.dynamogen,
            dev.dynamogen.compiler,
            dev.dynamogen.embedded;
    exports dev.dynamogen.internal.schema to
            dev.dynamogen,
            dev.dynamogen.compiler,
            dev.dynamogen.embedded;
    exports dev.dynamogen.internal.syntax to
            dev.dynamogen,
            dev.dynamogen.compiler,
            dev.dynamogen.embedded;
}
