package dev.dynamogen.compiler.export;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynamogen.annotation.Projection;
import dev.dynamogen.internal.admin.TableRequests;
import dev.dynamogen.schema.IndexDefinition;
import dev.dynamogen.schema.KeyAttribute;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.schema.TableDefinition;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.core.SdkField;
import software.amazon.awssdk.core.SdkPojo;
import software.amazon.awssdk.core.util.SdkAutoConstructList;
import software.amazon.awssdk.regions.PartitionMetadata;
import software.amazon.awssdk.regions.Region;

/** The compiler has no SDK, so what it exports is compared with what the SDK knows and the runtime sends. */
class SdkAgreementTest {
    @Test
    void aTemplateDescribesTheTableThatMigrationCreates() {
        var id = new KeyAttribute("id", StoredType.S);
        var at = new KeyAttribute("at", StoredType.N);
        var rank = new KeyAttribute("rank", StoredType.B);
        var table = new TableDefinition(
                "notes",
                id,
                at,
                List.of(
                        new IndexDefinition(
                                "Wide", false, List.of(rank, at), List.of(id), Projection.KEYS_ONLY, List.of()),
                        new IndexDefinition(
                                "Ranked",
                                true,
                                List.of(id),
                                List.of(rank),
                                Projection.INCLUDE,
                                List.of("title", "body")),
                        new IndexDefinition("Whole", false, List.of(at), List.of(), Projection.ALL, List.of())),
                null);
        Map<String, Object> sent = JsonText.object("TableName", "notes");
        sent.putAll(fields(TableRequests.create(table)));

        assertThat(JsonText.of(CloudFormation.properties(new ExportedTable(table, table.name(), null, false, false))))
                .isEqualTo(JsonText.of(sent));
    }

    @Test
    void eachRegionIsInItsPartition() {
        assertThat(Region.regions().stream().filter(region -> !region.isGlobalRegion()))
                .isNotEmpty()
                .allSatisfy(region -> assertThat(IamPolicy.partition(region.id()))
                        .isEqualTo(PartitionMetadata.of(region).id()));
    }

    private static Map<String, Object> fields(SdkPojo pojo) {
        Map<String, Object> fields = new LinkedHashMap<>();
        for (SdkField<?> field : pojo.sdkFields()) {
            Object value = field.getValueOrDefault(pojo);
            if (value != null && !(value instanceof SdkAutoConstructList)) {
                fields.put(field.memberName(), plain(value));
            }
        }
        return fields;
    }

    private static Object plain(Object value) {
        if (value instanceof List<?> list) {
            return list.stream().map(SdkAgreementTest::plain).toList();
        }
        return value instanceof SdkPojo pojo ? fields(pojo) : value;
    }
}
