package dev.dynamogen.deploy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromB;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromN;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import dev.dynamogen.annotation.Projection;
import dev.dynamogen.deploy.data.DataFiles;
import dev.dynamogen.embedded.EmbeddedDynamo;
import dev.dynamogen.schema.IndexDefinition;
import dev.dynamogen.schema.KeyAttribute;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.schema.TableDefinition;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Imports from a table in an engine on the loopback address. */
class LiveImportTest {
    private static final KeyAttribute DEVICE = new KeyAttribute("device", StoredType.B);
    private static final KeyAttribute AT = new KeyAttribute("at", StoredType.N);
    private static final TableDefinition READINGS = new TableDefinition(
            "readings",
            DEVICE,
            AT,
            List.of(
                    new IndexDefinition(
                            "ByLevel",
                            true,
                            List.of(DEVICE),
                            List.of(new KeyAttribute("level", StoredType.N)),
                            Projection.KEYS_ONLY,
                            List.of()),
                    new IndexDefinition(
                            "ByPlace",
                            false,
                            List.of(new KeyAttribute("site", StoredType.S), new KeyAttribute("room", StoredType.S)),
                            List.of(AT),
                            Projection.INCLUDE,
                            List.of("level", "unused"))),
            "expires");

    @TempDir
    Path folder;

    private static List<Map<String, AttributeValue>> fill(EmbeddedDynamo engine, int count) {
        List<Map<String, AttributeValue>> rows = IntStream.range(0, count)
                .mapToObj(i -> Map.of(
                        "device",
                        fromB(SdkBytes.fromUtf8String("d" + i % 40)),
                        "at",
                        fromN("" + (1_700_000_000 + i)),
                        "level",
                        fromN("" + i),
                        "site",
                        fromS("north"),
                        "room",
                        fromS("r" + i % 3),
                        "expires",
                        fromN("4000000000")))
                .toList();
        try (DynamoDbClient client =
                engine.createTables(List.of(READINGS)).clientBuilder().build()) {
            rows.forEach(row -> client.putItem(put -> put.tableName("readings").item(row)));
        }
        return rows;
    }

    @Test
    void draftsTheTableAsItIsDefined() throws Exception {
        var project = new ImportProject(folder);
        List<Map<String, AttributeValue>> rows;
        try (var engine = EmbeddedDynamo.start()) {
            rows = fill(engine, 10);
            project.importFrom("table:readings", null, 100, engine.listen(0));
        }

        assertThat(project.tool().log).contains("Read all 10 rows of readings");
        try (CompiledDraft draft = project.compile()) {
            assertThat(draft.tables())
                    .usingRecursiveFieldByFieldElementComparatorIgnoringFields("templateKeys")
                    .containsExactly(READINGS);
            assertThat(draft.audit(DataFiles.read(project.export("readings.json", rows))
                            .get(0)))
                    .isEmpty();
            assertThat(draft.runStatements("readings"))
                    .hasSize(3)
                    .allSatisfy((name, found) -> assertThat(found).isEqualTo(10));
        }
    }

    @Test
    void draftsAnEmptyTableFromItsKeys() throws Exception {
        var project = new ImportProject(folder);
        try (var engine = EmbeddedDynamo.start()) {
            fill(engine, 0);
            project.importFrom("table:readings", null, 100, engine.listen(0));
        }

        try (CompiledDraft draft = project.compile()) {
            assertThat(draft.tables())
                    .usingRecursiveFieldByFieldElementComparatorIgnoringFields("templateKeys")
                    .containsExactly(READINGS);
        }
    }

    @Test
    void readsNoMoreThanTheSample() throws Exception {
        var project = new ImportProject(folder);
        try (var engine = EmbeddedDynamo.start()) {
            fill(engine, 300);
            URI endpoint = engine.listen(0);
            project.importFrom("table:readings", null, 50, endpoint);

            assertThat(project.tool().log).contains("Read a sample of 50 rows of readings");
            assertThatThrownBy(() -> project.importFrom("table:other", null, 50, endpoint))
                    .hasMessageContaining("There is no table other");
        }
    }
}
