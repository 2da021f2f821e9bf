package dev.dynamogen.builds;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RebuildTest {
    @Test
    void doesOnlyWhatAnEditCallsFor(@TempDir Path temp) throws Exception {
        var project = UserProject.create(temp.resolve("mes données à jour"), UserProject.VERSION);
        project.write("src/main/java/demo/old/Alarm.java", """
                package demo.old;

                public record Alarm(@dev.dynamogen.annotation.PartitionKey String id) {}
                """);
        project.maven("compile").expect(true);
        var sources = project.times(UserProject.GENERATED);
        var classes = project.times("target/classes");
        assertThat(classes)
                .containsKeys("ReadingCodec.class", "ReadingsQueries.class", "AlarmTable.class", "DynamoTables.class");
        assertThat(project.file(UserProject.GENERATED + "/demo/ReadingTable.java"))
                .content()
                .contains(" ID ", " TIME ");

        assertThat(project.maven("compile").expect(true).log())
                .contains("Generated sources are up to date", "Nothing to compile");
        assertThat(project.times(UserProject.GENERATED)).isEqualTo(sources);
        assertThat(project.times("target/classes")).isEqualTo(classes);

        Files.delete(project.file("src/main/java/demo/old/Alarm.java"));
        project.replace(UserProject.STATEMENTS, "LIMIT 10", "LIMIT 20");
        project.maven("compile").expect(true);
        var after = project.times(UserProject.GENERATED);
        assertThat(after.get("ReadingCodec.java")).isEqualTo(sources.get("ReadingCodec.java"));
        assertThat(after.get("ReadingsQueries.java")).isNotEqualTo(sources.get("ReadingsQueries.java"));
        assertThat(project.file(UserProject.GENERATED + "/demo/old")).doesNotExist();
        assertThat(project.times("target/classes")).doesNotContainKey("AlarmTable.class");
    }
}
