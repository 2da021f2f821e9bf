package dev.dynamogen.compiler.mapping;

import java.util.List;

/** Names and texts that generated code could trip over. */
final class AwkwardNames {
    /** Names that generated code uses itself, contextual keywords, and names that differ only in case or punctuation. */
    static final List<String> MEMBERS = words("""
            INSTANCE instance TYPE type DEFINITION definition ALL key keyOf on db item in out value values name names codec builder
            java dev software String List Map Key T Fields fields encode decode read write at path size eq other attributes seen
            var record yield permits to with id ID Id iD userId userID user_id USER_ID $ $x _x x_ x1 X1 \u00e9t\u00e9 \u00c9T\u00c9 \u0131 i I
            stra\u00dfe STRASSE \u540d\u524d equals table schema result copy
            """);

    /** Only a bean can have these, as in {@code getDefault()}. */
    static final List<String> KEYWORDS =
            words("default int new null true this import package switch toString hashCode");

    static final List<String> TYPES = words("""
            Reading Order Key Table Item Index List Map Set Optional Object String Override Integer Long SuppressWarnings Attr Fields T V
            Dynamo Shape Scalars IsoFormat Codec ItemType ValueCodec AttributeValue Nullable Generated Relation Caf\u00e9 A$B lower URL INSTANCE TYPE DEFINITION
            """);

    /** As they are written inside a string literal. */
    static final List<String> ATTRIBUTES = List.of(
            "a\\\"b",
            "*/",
            "/* x",
            "\\\\u000a",
            "\\\\u",
            "\\\\",
            "a\\nb",
            "a.b",
            "a[0]",
            "#a",
            ":v",
            "${x}",
            "<b>&",
            "@see",
            "{@code",
            "%s",
            "'",
            " ",
            "status",
            "1",
            "\u00fc\ud83d\ude00",
            "\\0",
            "\\t");

    /** As they are written inside a Javadoc comment. */
    static final List<String> COMMENTS =
            List.of("Says \"so\".", "*&#47; \\\\u000a", "record X(int id) extends Y {", "@PartitionKey \u00e9");

    private AwkwardNames() {}

    private static List<String> words(String text) {
        return List.of(text.strip().split("\\s+"));
    }
}
