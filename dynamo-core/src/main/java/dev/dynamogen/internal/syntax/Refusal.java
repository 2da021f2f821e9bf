package dev.dynamogen.internal.syntax;

import dev.dynamogen.internal.schema.Limits;

/**
 * The catalogue of reasons to refuse an expression or a statement. Each has an explanation for the text's author, as a
 * format for its details. Those that an update expression can meet have DynamoDB's message too; the embedded engine has
 * that for the others.
 */
public enum Refusal {
    // The grammar.
    EXPRESSION_SYNTAX("Syntax error; token: \"%s\", near: \"%s\""),
    UNREADABLE("%s"),
    EXPECTED("expected %s, but %s"),
    EXPECTED_NAME(EXPECTED.explanation),
    EXPECTED_VALUE(EXPECTED.explanation),
    EXPECTED_TERM(EXPECTED.explanation),
    EXPECTED_TYPE(EXPECTED.explanation),
    EXPECTED_VERB(EXPECTED.explanation),
    LEFTOVER(EXPECTED.explanation),
    LONE_TERM("a statement begins with %s"),
    EMPTY_NAME("a name cannot be empty"),
    ALIAS("expected the next clause; DynamoDB has no aliases"),
    LIMIT_CLAUSE("Unsupported clause: LIMIT"),

    // A limit on size, depth or number.
    LENGTH("a statement has 1 to " + Limits.STATEMENT_CHARACTERS + " characters, but this has %s"),
    DEPTH("The expression is nested more than %s levels deep"),
    LIST_INDEX("List index is not within the allowable range; index: [%s]"),
    PATH_DEPTH("The document path has too many nesting levels; nesting levels: %s"),
    VALUE_DEPTH("DynamoDB nests values at most " + Limits.NESTING + " levels deep"),
    OPERATOR_COUNT(
            "DynamoDB takes at most " + Limits.EXPRESSION_OPERATORS + " operators and functions in one clause",
            "The expression contains too many operators; operator count: %s"),
    CHOICE_COUNT("IN takes 1 to " + Limits.IN_OPERANDS + " values, but has %s"),
    NUMBER_RANGE(
            "DynamoDB's numbers have at most " + Limits.NUMBER_DIGITS + " digits, and lie between 1E-130 and 1E+126"),
    LIMIT_VALUE("LIMIT takes a whole number from 1 to 999999999"),
    PARTITION_COUNT("DynamoDB reads at most %s partitions or key ranges for one statement; split it"),

    // What an operator or a function takes.
    NOT_A_PATH(
            "the first argument of %s must be an attribute",
            "Operator or function requires a document path; operator or function: %s"),
    ARGUMENT_COUNT(
            "%s takes %s",
            "Incorrect number of operands for operator or function; operator or function: %s, number of operands: %3$s"),
    OPERAND_TYPE(
            "%s takes %s, but this is %s",
            "Incorrect operand type for operator or function; operator or function: %s, operand type: %3$s"),
    ASSIGNED_OPERATOR("an assignment has only + and -, and not inside a function", "Syntax error; token: \"%s\""),
    ASSIGNED_FUNCTION(
            "%s cannot stand here; an assignment has list_append and if_not_exists, and set_add and set_delete at its top",
            "Invalid function name; function: %s"),
    NESTED_APPEND("The function is not allowed to be used this way in an expression; function: %s"),
    NOT_A_CONDITION("this is not a condition; compare it with something"),
    BOUNDS("the bounds of BETWEEN must be of one type, with the lower one first"),
    TYPE_CODE("attribute_type takes one of 'S', 'N', 'B', 'BOOL', 'NULL', 'L', 'M', 'SS', 'NS' and 'BS', written out"),
    TYPE_NAME("IS cannot test for %s; write one of %s"),
    SELF_COMPARISON("%s is compared with itself"),
    COMPUTED_CONDITION("a condition cannot compute with %s; pass the result as a parameter"),
    UNKNOWN_OPERATOR("DynamoDB cannot take %s here; %s"),
    UNKNOWN_FUNCTION("a condition has no function %s; there are %s"),
    SIZE_AS_CONDITION("%s gives a number; compare it with something"),
    CONDITION_AS_VALUE("%s is a condition, not a value"),
    MISSING_AS_VALUE("MISSING is not a value; write IS MISSING or IS NOT MISSING"),
    NESTED_PARAMETER(
            "Unsupported data type: Parameter. A list, map or set literal cannot hold one; pass the whole value as a parameter"),
    REPEATED_ENTRY("'%s' is given twice"),
    EMPTY_SET("a set cannot be empty; REMOVE the attribute instead"),
    MIXED_SET("a set holds only strings, or only numbers"),
    REPEATED_MEMBER("a set cannot hold an element twice; remove one"),
    OTHER_SET("the first argument of %s must be %s, which it is assigned to"),
    MEMBERS_NOT_GIVEN("%s takes a set literal or a parameter"),

    // The table or index that is named.
    SOURCE_NAME("the name of a table or index has " + Limits.NAME_RULE),
    SOURCE_PARTS("A path may contain at most 2 components in the FROM clause"),
    WRITE_TO_INDEX("%s works on the table, not on an index"),
    UNKNOWN_INDEX("the table has no index %s; %s"),
    MULTI_ATTRIBUTE_KEY("PartiQL cannot read %s, whose key has several attributes; use a key clause"),

    // Conditions on key attributes, and their values.
    PART_OF_KEY("%s is a key, and has no parts"),
    KEY_TYPE("the key attribute %s is stored as %s, but this is %s"),
    KEY_SIZE("the key attribute %s takes 1 to %s bytes, but this has %s"),
    FILTERED_KEY(
            "a read by key cannot test the key %s under NOT or against another attribute; compare it with a value"),
    OVERLAPPING_READS(
            "two alternatives read the same keys, which DynamoDB refuses; give them separate sort key ranges, or keep keys out of the OR"),
    TWO_KEYS("%s names one item, but %s is given two values"),
    ITEM_WITHOUT_KEY("the item lacks its key: add %s"),
    WHERE_WITHOUT_KEY("%s names one item, so its WHERE must give %s with =, outside any OR or NOT"),
    BARE_EXISTS("EXISTS needs a condition besides the key; to test only that the item is there, add %s IS NOT MISSING"),

    // What an index holds, and what is selected.
    SELECTED_FUNCTION("DynamoDB selects only attributes, not functions of them%s"),
    REPEATED_COLUMN("two columns would be named %s; select one of them, or the attribute that holds it"),
    NOT_IN_INDEX(
            "the index %s does not hold %s; add it to the index's include, or use a key clause, which fetches it from the table"),
    FILTER_NOT_IN_INDEX(NOT_IN_INDEX.explanation),
    UPKEEP_NOT_IN_INDEX(
            "the rows of %3$s cannot be told from other or expired ones, since " + NOT_IN_INDEX.explanation),

    // ORDER BY.
    ORDERED_SCAN("ORDER BY needs %s to be given with = or IN"),
    ORDER_BY_OTHER("DynamoDB orders only by the key (%s), not by %s"),
    REPEATED_ORDER("%s is ordered by twice"),
    ORDER_WITHOUT_PARTITION("several partitions are read one after the other, so ORDER BY must name %s too"),
    ORDER_ACROSS_PARTITIONS(
            "several partitions are read one after the other, so ORDER BY must begin with %s; the query builder can merge them"),
    UNORDERED_FORMAT(
            "%s is not stored in the order of its values, so DynamoDB would give the wrong rows; use the query builder, or store it in a format that sorts as its values do"),
    UNORDERED_TYPE("%s is stored as %s, which has no order"),

    // RETURNING.
    RETURNING_IN_INSERT("RETURNING is not supported in INSERT"),
    RETURNING_IN_DELETE("a DELETE has only RETURNING ALL OLD *"),

    // What an update may change.
    PATHS_OVERLAP(
            "%s and %s %s; keep one of them",
            "Two document paths %3$s with each other; must remove or rewrite one of these paths; path one: %4$s, path two: %5$s"),
    UPDATED_KEY("%s is part of the primary key, which cannot change; insert a new item and delete this one"),

    // Versions, time stamps, derived keys and required members.
    UNFIT_WRITE("%s"),
    SEALED_TYPE(
            "%s must know the item's type to keep its keys and version right; declare it on one of the types that %s permits"),
    GIVEN_DERIVED_KEY("%s is built from the fields of %s; give those instead"),
    LACKS_REQUIRED("the item lacks %s, which %s requires"),
    IDLE_UPDATE("the update has nothing to do, since each set that it adds or deletes is empty"),
    FANOUT(
            "the partition key is %s, and PartiQL cannot read several buckets or shards; give %s with =, or use a key clause"),
    ONLY_IN_KEYS(
            "%s is stored only inside keys, where PartiQL cannot test it this way; give each part of its key with =, or use a key clause");

    final String explanation;
    final String message;

    Refusal(String explanation) {
        this(explanation, explanation);
    }

    Refusal(String explanation, String message) {
        this.explanation = explanation;
        this.message = message;
    }

    /** This refusal of a place in the text. The details may go beyond those that its explanation shows. */
    public RefusedException at(Range range, Object... details) {
        return new RefusedException(this, range, details);
    }
}
