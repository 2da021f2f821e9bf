package dev.dynamogen.embedded.internal.partiql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.dynamogen.annotation.Projection;
import dev.dynamogen.embedded.EmbeddedDynamo;
import dev.dynamogen.embedded.internal.language.ServiceGrammar;
import dev.dynamogen.internal.value.AttributeValues;
import dev.dynamogen.schema.IndexDefinition;
import dev.dynamogen.schema.KeyAttribute;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.schema.TableDefinition;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.TestInstance;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbException;
import software.amazon.awssdk.services.dynamodb.model.ExecuteStatementRequest;
import software.amazon.awssdk.services.dynamodb.model.ExecuteStatementResponse;

/** An engine with the table {@code reading}, made anew for each test. The partition {@code roof} has the rows 10, 20 and 30. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class OnReadings {
    static final String ROOF_10 = " WHERE sensor = 'roof' AND \"at\" = 10";

    private static final KeyAttribute SENSOR = new KeyAttribute("sensor", StoredType.S);
    private static final KeyAttribute AT = new KeyAttribute("at", StoredType.N);
    private static final KeyAttribute KIND = new KeyAttribute("kind", StoredType.S);
    private static final KeyAttribute LABEL = new KeyAttribute("label", StoredType.S);
    private static final TableDefinition READING = new TableDefinition(
            "reading",
            SENSOR,
            AT,
            List.of(
                    new IndexDefinition("by-kind", false, List.of(KIND), List.of(AT), Projection.ALL, List.of()),
                    new IndexDefinition("by-label", false, List.of(LABEL), List.of(), Projection.KEYS_ONLY, List.of()),
                    new IndexDefinition(
                            "local-label", true, List.of(SENSOR), List.of(LABEL), Projection.KEYS_ONLY, List.of()),
                    new IndexDefinition("by-both", false, List.of(KIND, LABEL), List.of(), Projection.ALL, List.of())),
            null);

    final EmbeddedDynamo engine = EmbeddedDynamo.start();
    final DynamoDbClient client = engine.clientBuilder().build();

    @BeforeEach
    void createTable() {
        engine.createTables(List.of(READING));
        run(
                "INSERT INTO reading VALUE {'sensor': 'roof', 'at': 10, 'celsius': 4, 'label': 'north', 'kind': 'air', 'ok': true, 'none': null,"
                        + " 'flags': <<'hot', 'wet'>>, 'tags': ['a', 'b', 'c'], 'meta': {'site': 'yard', 'floor': 2}, 'a.b': 'it''s 😀', 'blob': ?}",
                AttributeValue.fromB(SdkBytes.fromByteArray(new byte[] {1, 2, 3})));
        for (String rest : List.of("'roof', 'at': 20", "'roof', 'at': 30", "'cellar', 'at': 1", "'cellar', 'at': 2")) {
            run("INSERT INTO reading VALUE {'celsius': 20, 'sensor': " + rest + "}");
        }
    }

    @AfterEach
    void deleteTable() {
        client.deleteTable(request -> request.tableName("reading"));
    }

    @AfterAll
    void close() {
        client.close();
        engine.close();
    }

    static ExecuteStatementRequest.Builder request(String statement, AttributeValue... parameters) {
        return ExecuteStatementRequest.builder()
                .statement(statement)
                .parameters(parameters.length == 0 ? null : List.of(parameters));
    }

    final ExecuteStatementResponse run(String statement, AttributeValue... parameters) {
        return client.executeStatement(request(statement, parameters).build());
    }

    /** The item with the sort key 10. */
    final Map<String, AttributeValue> stored() {
        return client.getItem(get -> get.tableName("reading").key(item("{'sensor': 'roof', 'at': 10}")))
                .item();
    }

    /** The sort keys of a page, between spaces. */
    static String ats(ExecuteStatementResponse page) {
        return page.items().stream()
                .map(item -> Objects.requireNonNull(item.get("at")).n())
                .collect(Collectors.joining(" "));
    }

    /** An item, written as a PartiQL literal. */
    static Map<String, AttributeValue> item(String literal) {
        return ServiceGrammar.parse("INSERT INTO reading VALUE " + literal, AttributeValues.MODEL, index -> n("0"))
                .assigned();
    }

    static AttributeValue s(String text) {
        return AttributeValue.fromS(text);
    }

    static AttributeValue n(String text) {
        return AttributeValue.fromN(text);
    }

    static void assertInvalid(ThrowingCallable call, String message) {
        DynamoDbException refusal = catchThrowableOfType(DynamoDbException.class, call);
        assertThat(refusal).as("the refusal").isNotNull();
        assertThat(refusal.awsErrorDetails().errorCode()).isEqualTo("ValidationException");
        assertThat(refusal.awsErrorDetails().errorMessage()).contains(message);
    }
}
