package dev.dynamogen.embedded.internal.language;

import dev.dynamogen.internal.expression.ValueModel;
import dev.dynamogen.internal.syntax.Lexer;
import dev.dynamogen.internal.syntax.PartiqlGrammar;
import dev.dynamogen.internal.syntax.PartiqlTokens;
import dev.dynamogen.internal.syntax.RefusedException;
import dev.dynamogen.internal.syntax.Statement;
import dev.dynamogen.internal.syntax.StatementGrammar;
import dev.dynamogen.internal.syntax.Token;
import dev.dynamogen.internal.syntax.Tokens;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;

/**
 * PartiQL as DynamoDB takes it, with none of what a declaration may add.
 *
 * @param <V> the type of the values
 */
public final class ServiceGrammar<V> extends PartiqlGrammar<V> {
    static final Lexer LEXER = PartiqlTokens.with(
            new Lexer.Builder().add(Token.Kind.WORD, "[A-Za-z_$][\\w$]*+"), UnaryOperator.identity());

    /** PartiQL's keywords, as far as the service refuses them for names. */
    private static final Set<String> KEYWORDS = Set.of("""
            ABSOLUTE ACTION ADD ALL ALLOCATE ALTER AND ANY ARE AS ASC ASSERTION AT AUTHORIZATION AVG BAG BEGIN BETWEEN
            BIGINT BIT BIT_LENGTH BLOB BOOL BOOLEAN BY CAN_CAST CAN_LOSSLESS_CAST CASCADE CASCADED CASE CAST CATALOG
            CHAR CHARACTER CHARACTER_LENGTH CHAR_LENGTH CHECK CLOB CLOSE COALESCE COLLATE COLLATION COLUMN COMMIT
            CONFLICT CONNECT CONNECTION CONSTRAINT CONSTRAINTS CONTINUE CONVERT CORRESPONDING COUNT CREATE CROSS
            CURRENT CURRENT_DATE CURRENT_TIME CURRENT_TIMESTAMP CURRENT_USER CURSOR DATE DATE_ADD DATE_DIFF DEALLOCATE
            DEC DECIMAL DECLARE DEFAULT DEFERRABLE DEFERRED DELETE DESC DESCRIBE DESCRIPTOR DIAGNOSTICS DISCONNECT
            DISTINCT DO DOMAIN DOUBLE DROP ELSE END ESCAPE EXCEPT EXCEPTION EXEC EXECUTE EXISTS EXTERNAL EXTRACT FALSE
            FETCH FIRST FLOAT FOR FOREIGN FOUND FROM FULL GET GLOBAL GO GOTO GRANT GROUP HAVING IDENTITY IMMEDIATE IN
            INDEX INDICATOR INITIALLY INNER INPUT INSENSITIVE INSERT INT INT2 INT4 INT8 INTEGER INTEGER2 INTEGER4
            INTEGER8 INTERSECT INTERVAL INTO IS ISOLATION JOIN KEY LANGUAGE LAST LEFT LET LEVEL LIKE LIMIT LIST LOCAL
            LOWER MATCH MAX MIN MISSING MODIFIED MODULE NAMES NATIONAL NATURAL NCHAR NEW NEXT NO NOT NOTHING NULL
            NULLIF NULLS NUMERIC OCTET_LENGTH OF OFFSET OLD ON ONLY OPEN OPTION OR ORDER OUTER OUTPUT OVERLAPS PAD
            PARTIAL PIVOT POSITION PRECISION PREPARE PRESERVE PRIMARY PRIOR PRIVILEGES PROCEDURE PUBLIC READ REAL
            REFERENCES RELATIVE REMOVE RESTRICT RETURNING REVOKE RIGHT ROLLBACK ROWS SCHEMA SCROLL SECTION SELECT
            SESSION SESSION_USER SET SEXP SIZE SMALLINT SOME SPACE SQL SQLCODE SQLERROR SQLSTATE STRING STRUCT
            SUBSTRING SUM SYMBOL SYSTEM_USER TABLE TEMPORARY THEN TIME TIMESTAMP TO TRANSACTION TRANSLATE TRANSLATION
            TRIM TRUE TUPLE UNION UNIQUE UNKNOWN UNPIVOT UPDATE UPPER USAGE USER USING VALUE VALUES VARCHAR VARYING
            VIEW WHEN WHENEVER WHERE WITH WORK WRITE ZONE
            """.split("\\s+"));

    private ServiceGrammar(String text, ValueModel<V> values, Function<Token, V> parameters) {
        super(text, new Tokens(LEXER.tokens(text)), values, parameters);
    }

    /**
     * Parses a statement, with each {@code ?} replaced by the value for its index.
     *
     * @throws RefusedException for the first thing that is wrong
     */
    public static <V> Statement<V> parse(String text, ValueModel<V> values, IntFunction<V> parameters) {
        AtomicInteger index = new AtomicInteger();
        return new StatementGrammar<>(
                        new ServiceGrammar<>(text, values, token -> parameters.apply(index.getAndIncrement())))
                .statement();
    }

    static boolean isKeyword(Token token) {
        return token.kind() == Token.Kind.WORD && KEYWORDS.contains(token.text().toUpperCase(Locale.ROOT));
    }

    @Override
    protected boolean isLenient() {
        return false;
    }

    @Override
    protected boolean isName() {
        return super.isName() && !isKeyword(tokens.peek());
    }
}
