package dev.dynamogen.builds;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RebuildTest {
    private static final String NOTE_CODEC = UserProject.GENERATED + "/demo/NoteCodec.java";

    @Test
    void doesOnlyWhatAnEditCallsFor(@TempDir Path temp) throws Exception {
        var project = UserProject.create(temp.resolve("mes données à jour"), UserProject.VERSION);
        project.write("src/main/java/demo/old/Alarm.java", """
                package demo.old;

                public record Alarm(@dev.dynamogen.annotation.PartitionKey String id) {}
                """);
        project.write(
                "src/main/java/demo/Note.java",
                "package demo; record Note(@dev.dynamogen.annotation.PartitionKey String id) {}");
        project.replace("pom.xml", "<executions>", "<configuration><codecs>used</codecs></configuration><executions>");
        project.maven("compile").expect(true);
        long unusedCodec = Files.size(project.file(NOTE_CODEC));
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
        project.write(
                "src/main/java/demo/Use.java",
                "package demo; class Use { Object item = NoteCodec.INSTANCE.encode(new Note(\"n\")); }");
        project.maven("compile").expect(true);
        assertThat(Files.size(project.file(NOTE_CODEC))).isGreaterThan(unusedCodec);
        var after = project.times(UserProject.GENERATED);
        assertThat(after.get("ReadingCodec.java")).isEqualTo(sources.get("ReadingCodec.java"));
        assertThat(after.get("ReadingsQueries.java")).isNotEqualTo(sources.get("ReadingsQueries.java"));
        assertThat(project.file(UserProject.GENERATED + "/demo/old")).doesNotExist();
        assertThat(project.times("target/classes")).doesNotContainKey("AlarmTable.class");
    }
}
