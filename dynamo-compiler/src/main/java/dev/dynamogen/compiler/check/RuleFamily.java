package dev.dynamogen.compiler.check;

import dev.dynamogen.compiler.diagnostic.Problem;
import dev.dynamogen.internal.syntax.Refusal;

/** The families of PartiQL's rules, and the problem that a breach of each is reported as. */
enum RuleFamily {
    /** The grammar. */
    SYNTAX(Problem.PARTIQL_SYNTAX),
    /** A limit on size, depth or number. */
    LIMIT(Problem.PARTIQL_LIMIT),
    /** What an operator or a function takes. */
    OPERAND(Problem.PARTIQL_OPERAND),
    /** The table or index that is named. */
    SOURCE(Problem.PARTIQL_SOURCE),
    /** Conditions on key attributes, and their values. */
    KEY(Problem.PARTIQL_KEY),
    /** A value of the wrong type for a key attribute. */
    KEY_TYPE(Problem.PARTIQL_KEY),
    /** What an index holds, and what is selected. */
    PROJECTION(Problem.PARTIQL_PROJECTION),
    /** {@code ORDER BY}. */
    ORDER(Problem.PARTIQL_ORDER),
    /** {@code RETURNING}. */
    RETURNING(Problem.PARTIQL_RETURNING),
    /** What an update may change. */
    UPDATE(Problem.PARTIQL_UPDATE),
    /** Versions, time stamps, derived keys and required members. */
    MANAGED(Problem.PARTIQL_MANAGED);

    final Problem problem;

    RuleFamily(Problem problem) {
        this.problem = problem;
    }

    static RuleFamily of(Refusal refusal) {
        return switch (refusal) {
            case EXPRESSION_SYNTAX,
                    UNREADABLE,
                    EXPECTED,
                    EXPECTED_NAME,
                    EXPECTED_VALUE,
                    EXPECTED_TERM,
                    EXPECTED_TYPE,
                    EXPECTED_VERB,
                    LEFTOVER,
                    LONE_TERM,
                    EMPTY_NAME,
                    ALIAS,
                    LIMIT_CLAUSE -> SYNTAX;
            case LENGTH,
                    DEPTH,
                    LIST_INDEX,
                    PATH_DEPTH,
                    VALUE_DEPTH,
                    OPERATOR_COUNT,
                    CHOICE_COUNT,
                    NUMBER_RANGE,
                    LIMIT_VALUE,
                    PARTITION_COUNT -> LIMIT;
            case NOT_A_PATH,
                    ARGUMENT_COUNT,
                    OPERAND_TYPE,
                    ASSIGNED_OPERATOR,
                    ASSIGNED_FUNCTION,
                    NESTED_APPEND,
                    NOT_A_CONDITION,
                    BOUNDS,
                    TYPE_CODE,
                    TYPE_NAME,
                    SELF_COMPARISON,
                    COMPUTED_CONDITION,
                    UNKNOWN_OPERATOR,
                    UNKNOWN_FUNCTION,
                    SIZE_AS_CONDITION,
                    CONDITION_AS_VALUE,
                    MISSING_AS_VALUE,
                    NESTED_PARAMETER,
                    REPEATED_ENTRY,
                    EMPTY_SET,
                    MIXED_SET,
                    REPEATED_MEMBER,
                    OTHER_SET,
                    MEMBERS_NOT_GIVEN -> OPERAND;
            case SOURCE_NAME, SOURCE_PARTS, WRITE_TO_INDEX, UNKNOWN_INDEX, MULTI_ATTRIBUTE_KEY -> SOURCE;
            case PART_OF_KEY,
                    KEY_SIZE,
                    FILTERED_KEY,
                    OVERLAPPING_READS,
                    TWO_KEYS,
                    ITEM_WITHOUT_KEY,
                    WHERE_WITHOUT_KEY,
                    BARE_EXISTS -> KEY;
            case KEY_TYPE -> KEY_TYPE;
            case SELECTED_FUNCTION, REPEATED_COLUMN, NOT_IN_INDEX, FILTER_NOT_IN_INDEX, UPKEEP_NOT_IN_INDEX ->
                PROJECTION;
            case ORDERED_SCAN,
                    ORDER_BY_OTHER,
                    REPEATED_ORDER,
                    ORDER_WITHOUT_PARTITION,
                    ORDER_ACROSS_PARTITIONS,
                    UNORDERED_FORMAT,
                    UNORDERED_TYPE -> ORDER;
            case RETURNING_IN_INSERT, RETURNING_IN_DELETE -> RETURNING;
            case PATHS_OVERLAP, UPDATED_KEY -> UPDATE;
            case UNFIT_WRITE, SEALED_TYPE, GIVEN_DERIVED_KEY, LACKS_REQUIRED, IDLE_UPDATE, FANOUT, ONLY_IN_KEYS ->
                MANAGED;
        };
    }
}
