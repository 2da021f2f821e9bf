package local;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynamogen.Dynamo;
import java.net.URI;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;

class LocalTest {
    @Test
    void theTablesAreThereAsDeclared() {
        var client = DynamoDbClient.builder()
                .endpointOverride(URI.create(System.getProperty("dynamo.endpoint")))
                .region(Region.US_EAST_1)
                .credentialsProvider(() -> AwsBasicCredentials.create("any", "any"));
        try (Dynamo db = Dynamo.builder()
                .client(client)
                .tables(DynamoTables.ALL)
                .tablePrefix("dev-")
                .build()) {
            Visit visit = VisitTable.on(db).store(new Visit("v1", "home", null));

            assertThat(db.schema().plan().isUpToDate()).isTrue();
            assertThat(VisitTable.on(db).where(VisitTable.PAGE.eq("home")).getAll())
                    .containsExactly(visit);
        }
    }
}
