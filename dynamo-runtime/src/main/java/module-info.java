/** The handle, tables, queries and transactions. The {@code spi} packages are for generated code. */
// The SDK's jars are automatic modules, and the engine is built after this module.
@SuppressWarnings({"module", "requires-automatic", "requires-transitive-automatic"})
module dev.dynamogen {
    requires transitive com.fasterxml.jackson.core;
    requires transitive dev.dynamogen.core;
    requires transitive org.reactivestreams;
    requires transitive software.amazon.awssdk.awscore;
    requires transitive software.amazon.awssdk.core;
    requires transitive software.amazon.awssdk.services.dynamodb;
    requires software.amazon.awssdk.http;
    requires software.amazon.awssdk.retries;
    requires software.amazon.awssdk.retries.api;
    requires software.amazon.awssdk.utils;
    requires static software.amazon.awssdk.enhanced.dynamodb;

    exports dev.dynamogen;
    exports dev.dynamogen.admin;
    exports dev.dynamogen.attribute;
    exports dev.dynamogen.codec;
    exports dev.dynamogen.enhanced;
    exports dev.dynamogen.item;
    exports dev.dynamogen.json;
    exports dev.dynamogen.partiql;
    exports dev.dynamogen.query;
    exports dev.dynamogen.result;
    exports dev.dynamogen.spi;
    exports dev.dynamogen.spi.codec;
    exports dev.dynamogen.table;
    exports dev.dynamogen.transaction;
    exports dev.dynamogen.wire;
    exports dev.dynamogen.internal.admin to
            dev.dynamogen.embedded;
    exports dev.dynamogen.internal.json to
            dev.dynamogen.embedded;
    exports dev.dynamogen.internal.value to
            dev.dynamogen.embedded;
}
