package dev.dynamogen.builds;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("ide")
class EditorTest {
    @Test
    void showsErrorsWhereTheyAreAndClearsThemWhenFixed(@TempDir Path temp) throws Exception {
        var project = UserProject.create(temp.resolve("demo"), UserProject.VERSION);
        // The editor works offline, so Maven fetches every plugin of the life cycle for it.
        project.maven("deploy", "-Dmaven.install.skip", "-Dmaven.deploy.skip", "clean")
                .expect(true);
        project.write("src/main/java/demo/Use.java", "package demo;\n\nclass Use {\n    ReadingsQueries queries;\n}\n");
        project.write("src/main/java/demo/Alarm.java", """
                package demo;

                import dev.dynamogen.annotation.PartitionKey;

                record Alarm(
                        @PartitionKey String id,
                        @PartitionKey String site) {}
                """);
        project.replace(UserProject.STATEMENTS, "time >", "tiem >");

        try (var editor = new Editor(project, temp)) {
            editor.open(temp);
            editor.await(
                    "both mistakes show",
                    shown -> has(shown, "Alarm.java:7 T4: ")
                            && has(shown, "pom.xml:1 src/main/java/demo/readings.dynamo:[3,21] Q4: "));

            editor.save("src/main/java/demo/Alarm.java", "@PartitionKey String site", "String site");
            assertThat(editor.await(
                            "the Java file clears", shown -> !has(shown, "Alarm.java") && has(shown, "pom.xml")))
                    .noneMatch(error -> error.contains("\tat "));

            editor.save(UserProject.STATEMENTS, "tiem >", "time >");
            editor.await("the declaration clears", shown -> !has(shown, "pom.xml"));
            assertThat(project.file(UserProject.GENERATED + "/demo/ReadingsQueries.java"))
                    .exists();

            // Eclipse compiles before it runs Maven's goals, so it takes in new classes with the next save.
            editor.save("src/main/java/demo/Alarm.java", "String site", "String place");
            editor.await("generated classes resolve", List::isEmpty);
        }
    }

    private static boolean has(List<String> shown, String start) {
        return shown.stream().anyMatch(error -> error.startsWith(start));
    }
}
