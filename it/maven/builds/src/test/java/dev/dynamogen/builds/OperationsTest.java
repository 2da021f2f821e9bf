package dev.dynamogen.builds;

import static dev.dynamogen.builds.UserProject.TYPE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dynamogen.embedded.EmbeddedDynamo;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The goals that a team runs by hand. */
class OperationsTest {
    private UserProject project;

    @BeforeEach
    void create(@TempDir Path directory) throws IOException {
        project = UserProject.create(directory, UserProject.VERSION);
    }

    @Test
    void aLockedRenameFailsUntilTheLockIsRenewed() throws Exception {
        project.maven("dynamo:lock", "generate-sources").expect(true);
        assertThat(project.file("dynamo.lock"))
                .content()
                .contains("format 1\n", "  attribute celsius: N double\n", "  plan: limit: 10\n");

        project.replace(TYPE, "double celsius", "double kelvin");
        assertThat(project.maven("generate-sources").expect(false).log())
                .contains("[ERROR] " + project.file(TYPE)
                        + ":[9,16] L1: Reading now stores 'kelvin' and no longer 'celsius'");

        assertThat(project.maven("dynamo:lock", "generate-sources").expect(true).log())
                .contains("Accepted at Reading.java:9: L1");
    }

    @Test
    void migratePrintsItsPlanAndAppliesItOnlyWhenToldTo() throws Exception {
        try (var engine = EmbeddedDynamo.start();
                var client = engine.clientBuilder().build()) {
            URI url = engine.listen(0);
            String endpoint = "-Ddynamo.endpoint=" + url;
            String prefix = "-Ddynamo.tablePrefix=test-";

            assertThat(project.maven("dynamo:migrate", "dynamo:verify", endpoint, prefix, "-Ddynamo.region=eu-west-1")
                            .expect(false)
                            .log())
                    .containsSubsequence(
                            "Target: " + url + ", region eu-west-1",
                            "Plan: test-reading: the table does not exist; migrate creates it",
                            "Nothing was changed; add -Ddynamo.apply",
                            "The tables differ from their definitions")
                    .doesNotContain("\tat ");
            assertThat(client.listTables().tableNames()).isEmpty();

            assertThat(project.maven(
                                    "dynamo:migrate",
                                    "dynamo:verify",
                                    "dynamo:export",
                                    endpoint,
                                    prefix,
                                    "-Ddynamo.apply",
                                    "-Ddynamo.tableNames.reading=readings-8f21c",
                                    "-Ddynamo.itemOperations.reading=WRITE")
                            .expect(true)
                            .log())
                    .containsSubsequence(
                            "readings-8f21c: creating the table",
                            "readings-8f21c: ready",
                            "The tables have all that is declared");
            assertThat(client.listTables().tableNames()).containsExactly("readings-8f21c");
            assertThat(project.file("target/dynamo/iam-policy.json"))
                    .content()
                    .contains("dynamodb:PutItem", "dynamodb:Query", "table/readings-8f21c");
        }
    }

    @Test
    void lockFollowsGenerateAndExportRefusesAMisspeltTable() throws Exception {
        project.replace(
                "pom.xml", "</goals>", "</goals><configuration><lockFile>db/items.lock</lockFile></configuration>");
        assertThat(project.maven("dynamo:lock", "dynamo:export", "-Ddynamo.tableNames.readings=prod")
                        .expect(false)
                        .log())
                .contains(
                        "tableNames names the table 'readings', which demo does not declare; did you mean 'reading'?");
        assertThat(project.file("db/items.lock")).exists();
    }
}
