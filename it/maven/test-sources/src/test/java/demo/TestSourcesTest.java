package demo;

import static org.assertj.core.api.Assertions.assertThat;

import demo.schema.DynamoTables;
import demo.schema.DynamoTestTables;
import dev.dynamogen.Dynamo;
import dev.dynamogen.embedded.EmbeddedDynamo;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class TestSourcesTest {
    @Test
    void everyGoalReadsTheDirectoriesOfTheExecution() {
        assertThat(Path.of("target/dynamo.lock")).content().contains("statement demo.AccountsQueries.account");
    }

    @Test
    void storesAndQueries() {
        try (var engine = EmbeddedDynamo.start();
                Dynamo db = Dynamo.builder().client(engine.clientBuilder()).build()) {
            engine.createTables(DynamoTestTables.ALL);
            var account = new Account("a", -5);
            AccountTable.on(db).store(account);
            SnapshotTable.on(db).store(new Snapshot("before", account));

            assertThat(new AccountsQueries(db).account("a")).contains(account);
            assertThat(new ChecksQueries(db).snapshot("before")).contains(new Snapshot("before", account));
            assertThat(new ChecksQueries(db).overdrawn("a")).isEqualTo(1);
            assertThat(DynamoTables.ALL).containsExactly(AccountTable.DEFINITION);
        }
    }
}
