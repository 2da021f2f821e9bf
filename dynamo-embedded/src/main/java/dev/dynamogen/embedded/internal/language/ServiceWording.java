package dev.dynamogen.embedded.internal.language;

import dev.dynamogen.internal.expression.Decimals;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.syntax.Operands;
import dev.dynamogen.internal.syntax.PartiqlGrammar;
import dev.dynamogen.internal.syntax.Refusal;
import dev.dynamogen.internal.syntax.RefusedException;
import dev.dynamogen.internal.syntax.Statement.Verb;
import dev.dynamogen.internal.syntax.Token;
import dev.dynamogen.internal.syntax.Tokens;
import dev.dynamogen.internal.value.AttributeValues;
import java.util.Base64;
import java.util.List;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** DynamoDB's own message for each {@link Refusal}. */
public final class ServiceWording {
    private static final String INVALID = "One or more parameter values were invalid: ";
    private static final String MALFORMED = "Statement wasn't well formed, can't be processed: ";
    private static final String EXISTS_FORM = "EXISTS() must contain a single item read with additional condition";
    private static final List<String> INFIXES =
            List.of("AND", "OR", "=", "<>", "!=", "<", "<=", ">", ">=", "+", "-", "BETWEEN");

    private ServiceWording() {}

    /** The message for a condition expression. */
    static String ofCondition(RefusedException e) {
        return switch (e.refusal) {
            case COMPUTED_CONDITION -> "Syntax error; token: " + e.details.get(0);
            case UNKNOWN_FUNCTION -> "Invalid function name; function: " + e.details.get(0);
            default -> of(e);
        };
    }

    /** The message for the statement with this text, which does not parse. */
    public static String ofStatement(RefusedException e, String text) {
        Tokens tokens = new Tokens(ServiceGrammar.LEXER.tokens(text));
        boolean selects = tokens.at("SELECT");
        // A statement that ends too soon is refused at its last token.
        boolean ends = e.details.contains(PartiqlGrammar.AT_END);
        while (!tokens.at(Token.Kind.END) && (ends || tokens.peek().start() < e.range.start())) {
            tokens.next();
        }
        Token token = tokens.peek();
        return switch (e.refusal) {
            case UNREADABLE -> MALFORMED;
            case EXPECTED -> MALFORMED + "Expected " + e.details.get(0);
            case EXPECTED_NAME -> MALFORMED + missingName(tokens.previous(), selects);
            case EXPECTED_VALUE -> MALFORMED + "Unexpected term";
            case EXPECTED_TERM -> MALFORMED + missingTerm(tokens);
            case EXPECTED_VERB -> MALFORMED + "Expected data manipulation";
            case LEFTOVER -> MALFORMED + "Unexpected token after expression";
            case EXPECTED_TYPE, TYPE_NAME ->
                ServiceGrammar.isKeyword(token)
                        ? "Unsupported data type for IS operator: " + token.text() + ". Supported data types are ["
                                + e.details.get(1) + "]"
                        : MALFORMED + "Expected type name";
            case LONE_TERM -> {
                boolean isName = token.kind() == Token.Kind.QUOTED_NAME
                        || (token.kind() == Token.Kind.WORD && !ServiceGrammar.isKeyword(token));
                yield "Unsupported operation: " + (isName ? "Id" : "Lit");
            }
            case SELECTED_FUNCTION -> "Unexpected path component at " + place(token, text);
            default -> of(e);
        };
    }

    private static String missingName(Token previous, boolean selects) {
        if (previous.is(".")) {
            return "Invalid path dot component";
        }
        return selects && previous.is("FROM") ? "Unexpected term" : "Expected identifier for simple path";
    }

    private static String missingTerm(Tokens tokens) {
        if (tokens.at(Token.Kind.END) && INFIXES.stream().anyMatch(tokens.previous()::is)) {
            return "Missing right-hand side expression of infix operator";
        }
        return tokens.at(Token.Kind.WORD) ? "Unexpected keyword" : "Unexpected term";
    }

    /** The token's line, column and length. */
    private static String place(Token token, String text) {
        String before = text.substring(0, token.start());
        return (before.chars().filter(c -> c == '\n').count() + 1) + ":" + (token.start() - before.lastIndexOf('\n'))
                + ":" + (token.end() - token.start());
    }

    /** The message for a refusal whose details say all. */
    public static String of(RefusedException e) {
        Object first = e.details.isEmpty() ? "" : e.details.get(0);
        Object last = e.details.isEmpty() ? "" : e.details.get(e.details.size() - 1);
        return switch (e.refusal) {
            case EMPTY_NAME -> "Path component cannot be an empty string";
            case ALIAS -> "Aliasing is not supported";
            case VALUE_DEPTH -> "Nesting Levels have exceeded supported limits";
            case CHOICE_COUNT ->
                "The IN operator is provided with too " + (first.equals(0) ? "few" : "many")
                        + " operands; number of operands: " + first;
            case NUMBER_RANGE -> first + " under root";
            case PARTITION_COUNT -> "Too many decomposed read operations for a given query.";
            case NOT_A_CONDITION -> "Syntax error; a path or a value alone is not a condition";
            case BOUNDS -> bounds((AttributeValue) first, (AttributeValue) last);
            case TYPE_CODE ->
                "Invalid attribute type name found; type: " + first + ", valid types: {B,NULL,SS,BOOL,L,BS,N,NS,S,M}";
            case SELF_COMPARISON ->
                "The first operand must be distinct from the remaining operands for this operator or function; operator: "
                        + last + ", first operand: " + Operands.show((Path) first);
            case COMPUTED_CONDITION, UNKNOWN_OPERATOR ->
                "Unsupported operator in Condition Expression. Operator: " + first;
            case UNKNOWN_FUNCTION -> "Unrecognized function: " + first;
            case SIZE_AS_CONDITION, CONDITION_AS_VALUE ->
                "The function is not allowed to be used this way in an expression; function: " + first;
            case MISSING_AS_VALUE -> "Unsupported token in expression: MISSING";
            case REPEATED_ENTRY -> "Duplicate keys in map: " + first;
            case EMPTY_SET -> "Empty bags are not supported";
            case MIXED_SET -> "Unsupported data type in Bag. DynamoDB only supports either numbers or strings in bags";
            case REPEATED_MEMBER -> INVALID + "Input collection contains duplicates";
            case OTHER_SET -> "The first argument to " + first + " must equal the assignment value";
            case MEMBERS_NOT_GIVEN -> "The second argument to " + first + " must be a value with type SET";
            case SOURCE_NAME ->
                "Table name should be within the length [3, 255] and only contain 'a-z', 'A-Z', '0-9', '-', '_', '.'.";
            case WRITE_TO_INDEX ->
                first.equals(Verb.EXISTS)
                        ? "Operations on indices are not supported in transactions"
                        : "This operation is not supported on an index";
            case UNKNOWN_INDEX -> "The table does not have the specified index";
            case MULTI_ATTRIBUTE_KEY -> "PartiQL does not support global secondary indexes with multi-attribute keys";
            case PART_OF_KEY ->
                "Key attributes must be scalars; list random access '[]' and map lookup '.' are not allowed: Key "
                        + first;
            case KEY_TYPE -> "Key attribute's data type should match its data type in table's schema: Key " + first;
            case KEY_SIZE -> INVALID + keySize(e.details.get(1), last.equals(0)) + ". Key: " + first;
            case FILTERED_KEY ->
                "Filter Expression can only contain non-primary key attributes: Primary key attribute: " + first;
            case OVERLAPPING_READS -> "Overlapping conditions with range keys are not supported in where clause";
            case TWO_KEYS ->
                "Multiple conditions on same key " + last + ". Only single item Update/Insert/Delete are supported";
            case ITEM_WITHOUT_KEY -> INVALID + "Missing the key " + last + " in the item";
            case WHERE_WITHOUT_KEY ->
                first.equals(Verb.EXISTS)
                        ? EXISTS_FORM
                        : "Where clause does not contain a mandatory equality on all key attributes";
            case BARE_EXISTS -> EXISTS_FORM;
            case REPEATED_COLUMN -> "Duplicate identifiers in select clause: " + first;
            case NOT_IN_INDEX -> INVALID + "Global secondary index " + first + " does not project [" + last + "]";
            case FILTER_NOT_IN_INDEX ->
                INVALID + "Secondary index " + first + " does not project one or more filter attributes: [" + last
                        + "]";
            case ORDERED_SCAN ->
                last.equals(true)
                        ? "Must have WHERE clause in the statement when using ORDER BY clause."
                        : "Must have at least one non-optional hash key condition in WHERE clause when using ORDER BY clause.";
            case ORDER_BY_OTHER -> "Variable reference " + last + " in ORDER BY clause must be part of the primary key";
            case REPEATED_ORDER -> "Duplicate attribute " + first + " in ORDER BY clause";
            case ORDER_WITHOUT_PARTITION ->
                "Must have hash key in ORDER BY clause when more than one hash key condition specified in WHERE clause.";
            case RETURNING_IN_DELETE ->
                "Invalid returning clause: " + first + ". Only RETURNING ALL OLD * is allowed in DELETE statements.";
            case UPDATED_KEY -> INVALID + "Cannot update attribute " + first + ". This attribute is part of the key";
            default -> String.valueOf(e.getMessage());
        };
    }

    private static String keySize(Object limit, boolean isEmpty) {
        return isEmpty
                ? "The AttributeValue for a key attribute cannot contain an empty value"
                : "Size of the key has exceeded the maximum size limit of " + limit + " bytes";
    }

    private static String bounds(AttributeValue low, AttributeValue high) {
        String rule = AttributeValues.MODEL.type(low) != AttributeValues.MODEL.type(high)
                ? "same data type for lower and upper bounds"
                : "upper bound to be greater than or equal to lower bound";
        return "The BETWEEN operator requires " + rule + "; lower bound operand: " + show(low)
                + ", upper bound operand: " + show(high);
    }

    private static String show(AttributeValue scalar) {
        AttributeValues values = AttributeValues.MODEL;
        String text = switch (values.type(scalar)) {
            case S -> values.string(scalar);
            case N -> Decimals.format(values.number(scalar));
            default -> Base64.getEncoder().encodeToString(values.binary(scalar));
        };
        return "AttributeValue: {" + values.type(scalar) + ":" + text + "}";
    }
}
