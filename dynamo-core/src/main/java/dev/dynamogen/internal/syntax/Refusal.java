package dev.dynamogen.internal.syntax;

import dev.dynamogen.internal.schema.Limits;

/**
 * The catalogue of reasons to refuse an expression or a statement. Each has an explanation for the text's author, as a
 * format for its details. Those that an update expression can meet have DynamoDB's message too; the embedded engine has
 * that for the others.
 */
public enum Refusal {
    EXPRESSION_SYNTAX(Kind.SYNTAX, "Syntax error; token: \"%s\", near: \"%s\""),
    UNREADABLE(Kind.SYNTAX, "%s"),
    EXPECTED(Kind.SYNTAX, "expected %s, but %s"),
    EXPECTED_NAME(Kind.SYNTAX, EXPECTED.explanation),
    EXPECTED_VALUE(Kind.SYNTAX, EXPECTED.explanation),
    EXPECTED_TERM(Kind.SYNTAX, EXPECTED.explanation),
    EXPECTED_TYPE(Kind.SYNTAX, EXPECTED.explanation),
    EXPECTED_VERB(Kind.SYNTAX, EXPECTED.explanation),
    LEFTOVER(Kind.SYNTAX, EXPECTED.explanation),
    LONE_TERM(Kind.SYNTAX, "a statement begins with %s"),
    EMPTY_NAME(Kind.SYNTAX, "a name cannot be empty"),
    ALIAS(Kind.SYNTAX, "expected the next clause; DynamoDB has no aliases"),
    LIMIT_CLAUSE(Kind.SYNTAX, "Unsupported clause: LIMIT"),

    LENGTH(Kind.LIMIT, "a statement has 1 to " + Limits.STATEMENT_CHARACTERS + " characters, but this has %s"),
    DEPTH(Kind.LIMIT, "The expression is nested more than %s levels deep"),
    LIST_INDEX(Kind.LIMIT, "List index is not within the allowable range; index: [%s]"),
    PATH_DEPTH(Kind.LIMIT, "The document path has too many nesting levels; nesting levels: %s"),
    VALUE_DEPTH(Kind.LIMIT, "DynamoDB nests values at most " + Limits.NESTING + " levels deep"),
    OPERATOR_COUNT(
            Kind.LIMIT,
            "DynamoDB takes at most " + Limits.EXPRESSION_OPERATORS + " operators and functions in one clause",
            "The expression contains too many operators; operator count: %s"),
    CHOICE_COUNT(Kind.LIMIT, "IN takes 1 to " + Limits.IN_OPERANDS + " values, but has %s"),
    NUMBER_RANGE(
            Kind.LIMIT,
            "DynamoDB's numbers have at most " + Limits.NUMBER_DIGITS + " digits, and lie between 1E-130 and 1E+126"),
    LIMIT_VALUE(Kind.LIMIT, "LIMIT takes a whole number from 1 to 999999999"),
    PARTITION_COUNT(Kind.LIMIT, "DynamoDB reads at most %s partitions or key ranges for one statement; split it"),

    NOT_A_PATH(
            Kind.OPERAND,
            "the first argument of %s must be an attribute",
            "Operator or function requires a document path; operator or function: %s"),
    ARGUMENT_COUNT(
            Kind.OPERAND,
            "%s takes %s",
            "Incorrect number of operands for operator or function; operator or function: %s, number of operands: %3$s"),
    OPERAND_TYPE(
            Kind.OPERAND,
            "%s takes %s, but this is %s",
            "Incorrect operand type for operator or function; operator or function: %s, operand type: %3$s"),
    ASSIGNED_OPERATOR(
            Kind.OPERAND, "an assignment has only + and -, and not inside a function", "Syntax error; token: \"%s\""),
    ASSIGNED_FUNCTION(
            Kind.OPERAND,
            "%s cannot stand here; an assignment has list_append and if_not_exists, and set_add and set_delete at its top",
            "Invalid function name; function: %s"),
    NESTED_APPEND(Kind.OPERAND, "The function is not allowed to be used this way in an expression; function: %s"),
    NOT_A_CONDITION(Kind.OPERAND, "this is not a condition; compare it with something"),
    BOUNDS(Kind.OPERAND, "the bounds of BETWEEN must be of one type, with the lower one first"),
    TYPE_CODE(
            Kind.OPERAND,
            "attribute_type takes one of 'S', 'N', 'B', 'BOOL', 'NULL', 'L', 'M', 'SS', 'NS' and 'BS', written out"),
    TYPE_NAME(Kind.OPERAND, "IS cannot test for %s; write one of %s"),
    SELF_COMPARISON(Kind.OPERAND, "%s is compared with itself"),
    COMPUTED_CONDITION(Kind.OPERAND, "a condition cannot compute with %s; pass the result as a parameter"),
    UNKNOWN_OPERATOR(Kind.OPERAND, "DynamoDB cannot take %s here; %s"),
    UNKNOWN_FUNCTION(Kind.OPERAND, "a condition has no function %s; there are %s"),
    SIZE_AS_CONDITION(Kind.OPERAND, "%s gives a number; compare it with something"),
    CONDITION_AS_VALUE(Kind.OPERAND, "%s is a condition, not a value"),
    MISSING_AS_VALUE(Kind.OPERAND, "MISSING is not a value; write IS MISSING or IS NOT MISSING"),
    NESTED_PARAMETER(
            Kind.OPERAND,
            "Unsupported data type: Parameter. A list, map or set literal cannot hold one; pass the whole value as a parameter"),
    REPEATED_ENTRY(Kind.OPERAND, "'%s' is given twice"),
    EMPTY_SET(Kind.OPERAND, "a set cannot be empty; REMOVE the attribute instead"),
    MIXED_SET(Kind.OPERAND, "a set holds only strings, or only numbers"),
    REPEATED_MEMBER(Kind.OPERAND, "a set cannot hold an element twice; remove one"),
    OTHER_SET(Kind.OPERAND, "the first argument of %s must be %s, which it is assigned to"),
    MEMBERS_NOT_GIVEN(Kind.OPERAND, "%s takes a set literal or a parameter"),

    SOURCE_NAME(Kind.SOURCE, "the name of a table or index has " + Limits.NAME_RULE),
    SOURCE_PARTS(Kind.SOURCE, "A path may contain at most 2 components in the FROM clause"),
    WRITE_TO_INDEX(Kind.SOURCE, "%s works on the table, not on an index"),
    UNKNOWN_INDEX(Kind.SOURCE, "the table has no index %s; %s"),
    MULTI_ATTRIBUTE_KEY(Kind.SOURCE, "PartiQL cannot read %s, whose key has several attributes; use a key clause"),

    PART_OF_KEY(Kind.KEY, "%s is a key, and has no parts"),
    KEY_TYPE(Kind.KEY_TYPE, "the key attribute %s is stored as %s, but this is %s"),
    KEY_SIZE(Kind.KEY, "the key attribute %s takes 1 to %s bytes, but this has %s"),
    FILTERED_KEY(
            Kind.KEY,
            "a read by key cannot test the key %s under NOT or against another attribute; compare it with a value"),
    OVERLAPPING_READS(
            Kind.KEY,
            "two alternatives read the same keys, which DynamoDB refuses; give them separate sort key ranges, or keep keys out of the OR"),
    TWO_KEYS(Kind.KEY, "%s names one item, but %s is given two values"),
    ITEM_WITHOUT_KEY(Kind.KEY, "the item lacks its key: add %s"),
    WHERE_WITHOUT_KEY(Kind.KEY, "%s names one item, so its WHERE must give %s with =, outside any OR or NOT"),
    BARE_EXISTS(
            Kind.KEY,
            "EXISTS needs a condition besides the key; to test only that the item is there, add %s IS NOT MISSING"),

    SELECTED_FUNCTION(Kind.PROJECTION, "DynamoDB selects only attributes, not functions of them%s"),
    REPEATED_COLUMN(
            Kind.PROJECTION, "two columns would be named %s; select one of them, or the attribute that holds it"),
    NOT_IN_INDEX(
            Kind.PROJECTION,
            "the index %s does not hold %s; add it to the index's include, or use a key clause, which fetches it from the table"),
    FILTER_NOT_IN_INDEX(Kind.PROJECTION, NOT_IN_INDEX.explanation),
    UPKEEP_NOT_IN_INDEX(
            Kind.PROJECTION,
            "the rows of %3$s cannot be told from other or expired ones, since " + NOT_IN_INDEX.explanation),

    ORDERED_SCAN(Kind.ORDER, "ORDER BY needs %s to be given with = or IN"),
    ORDER_BY_OTHER(Kind.ORDER, "DynamoDB orders only by the key (%s), not by %s"),
    REPEATED_ORDER(Kind.ORDER, "%s is ordered by twice"),
    ORDER_WITHOUT_PARTITION(
            Kind.ORDER, "several partitions are read one after the other, so ORDER BY must name %s too"),
    ORDER_ACROSS_PARTITIONS(
            Kind.ORDER,
            "several partitions are read one after the other, so ORDER BY must begin with %s; the query builder can merge them"),
    UNORDERED_FORMAT(
            Kind.ORDER,
            "%s is not stored in the order of its values, so DynamoDB would give the wrong rows; use the query builder, or store it in a format that sorts as its values do"),
    UNORDERED_TYPE(Kind.ORDER, "%s is stored as %s, which has no order"),

    RETURNING_IN_INSERT(Kind.RETURNING, "RETURNING is not supported in INSERT"),
    RETURNING_IN_DELETE(Kind.RETURNING, "a DELETE has only RETURNING ALL OLD *"),

    PATHS_OVERLAP(
            Kind.UPDATE,
            "%s and %s %s; keep one of them",
            "Two document paths %3$s with each other; must remove or rewrite one of these paths; path one: %4$s, path two: %5$s"),
    UPDATED_KEY(
            Kind.UPDATE, "%s is part of the primary key, which cannot change; insert a new item and delete this one"),

    UNFIT_WRITE(Kind.MANAGED, "%s"),
    SEALED_TYPE(
            Kind.MANAGED,
            "%s must know the item's type to keep its keys and version right; declare it on one of the types that %s permits"),
    GIVEN_DERIVED_KEY(Kind.MANAGED, "%s is built from the fields of %s; give those instead"),
    LACKS_REQUIRED(Kind.MANAGED, "the item lacks %s, which %s requires"),
    IDLE_UPDATE(Kind.MANAGED, "the update has nothing to do, since each set that it adds or deletes is empty"),
    FANOUT(
            Kind.MANAGED,
            "the partition key is %s, and PartiQL cannot read several buckets or shards; give %s with =, or use a key clause"),
    ONLY_IN_KEYS(
            Kind.MANAGED,
            "%s is stored only inside keys, where PartiQL cannot test it this way; give each part of its key with =, or use a key clause");

    /** The families of rules. */
    public enum Kind {
        /** The grammar. */
        SYNTAX,
        /** A limit on size, depth or number. */
        LIMIT,
        /** What an operator or a function takes. */
        OPERAND,
        /** The table or index that is named. */
        SOURCE,
        /** Conditions on key attributes, and their values. */
        KEY,
        /** A value of the wrong type for a key attribute. */
        KEY_TYPE,
        /** What an index holds, and what is selected. */
        PROJECTION,
        /** {@code ORDER BY}. */
        ORDER,
        /** {@code RETURNING}. */
        RETURNING,
        /** What an update may change. */
        UPDATE,
        /** Versions, time stamps, derived keys and required members. */
        MANAGED
    }

    /** The family of rules that it belongs to. */
    public final Kind kind;

    final String explanation;
    final String message;

    Refusal(Kind kind, String explanation) {
        this(kind, explanation, explanation);
    }

    Refusal(Kind kind, String explanation, String message) {
        this.kind = kind;
        this.explanation = explanation;
        this.message = message;
    }

    /** This refusal of a place in the text. The details may go beyond those that its explanation shows. */
    public RefusedException at(Range range, Object... details) {
        return new RefusedException(this, range, details);
    }
}
