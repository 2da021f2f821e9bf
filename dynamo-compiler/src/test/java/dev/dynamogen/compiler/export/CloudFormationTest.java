package dev.dynamogen.compiler.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynamogen.annotation.Projection;
import dev.dynamogen.schema.IndexDefinition;
import dev.dynamogen.schema.KeyAttribute;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.schema.TableDefinition;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CloudFormationTest {
    private static final KeyAttribute ID = new KeyAttribute("id", StoredType.S);
    private static final KeyAttribute AT = new KeyAttribute("a\"t", StoredType.N);
    private static final KeyAttribute RANK = new KeyAttribute("rank", StoredType.B);
    private static final TableDefinition PLAIN = new TableDefinition("plain", ID, null, List.of(), null);
    private static final TableDefinition NOTES = new TableDefinition(
            "notes",
            ID,
            AT,
            List.of(new IndexDefinition(
                    "Ranked", true, List.of(ID), List.of(RANK), Projection.INCLUDE, List.of("title"))),
            "until");

    private static String template(List<TableDefinition> tables, UnaryOperator<String> names) {
        return CloudFormation.template(tables.stream()
                .map(table -> new ExportedTable(table, names.apply(table.name()), null, false, false))
                .toList());
    }

    private static List<String> ids(String template) {
        return Pattern.compile("(?m)^ {4}\"(.*)\": \\{")
                .matcher(template)
                .results()
                .map(id -> id.group(1))
                .toList();
    }

    @Test
    void describesATableUnderItsDeployedName() {
        assertThat(template(List.of(NOTES), name -> "arn:aws:dynamodb:eu-west-1:111122223333:table/prod-" + name))
                .containsIgnoringWhitespaces("""
                        "Type": "AWS::DynamoDB::Table", "DeletionPolicy": "Retain", "UpdateReplacePolicy": "Retain",
                        "Properties": {
                          "TableName": "prod-notes",
                          "AttributeDefinitions": [
                            {"AttributeName": "id", "AttributeType": "S"},
                            {"AttributeName": "a\\"t", "AttributeType": "N"},
                            {"AttributeName": "rank", "AttributeType": "B"}],
                          "KeySchema": [{"AttributeName": "id", "KeyType": "HASH"}, {"AttributeName": "a\\"t", "KeyType": "RANGE"}],
                          "LocalSecondaryIndexes": [{
                            "IndexName": "Ranked",
                            "KeySchema": [{"AttributeName": "id", "KeyType": "HASH"}, {"AttributeName": "rank", "KeyType": "RANGE"}],
                            "Projection": {"ProjectionType": "INCLUDE", "NonKeyAttributes": ["title"]}}],
                          "BillingMode": "PAY_PER_REQUEST",
                          "TimeToLiveSpecification": {"AttributeName": "until", "Enabled": true}}
                        """);
    }

    @Test
    void givesEachTableAnIdThatDependsOnNothingElse() {
        List<TableDefinition> tables = Stream.of("a_b", "a-b", "A.B", "---", "x".repeat(255))
                .map(PLAIN::named)
                .toList();
        List<String> ids = ids(template(tables, name -> name));

        assertThat(ids).hasSize(5).doesNotHaveDuplicates().allMatch(id -> id.matches("[A-Za-z0-9]{1,255}"));
        assertThat(ids(template(List.of(tables.get(1)), name -> "test-" + name)))
                .containsExactly(ids.get(1));
    }

    @Test
    void createsTablesWithIndexesOneAfterAnother() {
        String template = template(List.of(NOTES, PLAIN, NOTES.named("drafts")), name -> name);

        assertThat(template)
                .containsOnlyOnce("DependsOn")
                .contains("\"DependsOn\": \"" + ids(template).get(0) + "\"");
    }

    /** Deployed stacks hold these ids, and would replace a table whose id changed. */
    @Test
    void keepsTheIdsOfTheFirstRelease() {
        List<TableDefinition> tables = Stream.of(
                        "orders", "order_lines", "Shop-v2.eu", "---", "9lives", "x".repeat(255))
                .map(PLAIN::named)
                .toList();

        assertThat(ids(template(tables, name -> "prod-" + name)))
                .containsExactly(
                        "OrdersTableE52FFDEE",
                        "OrderLinesTableCC9FF86B",
                        "ShopV2EuTable2E0556AB",
                        "TableAA210A3B",
                        "9livesTable09A17E85",
                        "X" + "x".repeat(199) + "Table3D66E3D9");
    }

    @Test
    void turnsOnAStreamRecoveryAndProtection() {
        assertThat(CloudFormation.template(List.of(new ExportedTable(PLAIN, "plain", "new_image", true, true))))
                .containsIgnoringWhitespaces("""
                        "StreamSpecification": {"StreamViewType": "NEW_IMAGE"},
                        "PointInTimeRecoverySpecification": {"PointInTimeRecoveryEnabled": true},
                        "DeletionProtectionEnabled": true
                        """)
                .containsPattern("(?s)Outputs.*PlainTable\\w{8}StreamArn.*Fn::GetAtt");
    }

    @Test
    void refusesAnUnknownViewType() {
        assertThatThrownBy(() -> new ExportedTable(PLAIN, "plain", "true", false, false))
                .hasMessageContaining("The stream of plain is 'true'; write one of the view types NEW_AND_OLD_IMAGES");
    }
}
