package dev.dynamogen.builds;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FailureTest {
    @Test
    void logsEveryMistakeAsIntellijReadsIt(@TempDir Path temp) throws Exception {
        var project = UserProject.create(temp, UserProject.VERSION);
        project.write(
                "src/main/java/demo/Alarm.java",
                "package demo;\n\nrecord Alarm(@dev.dynamogen.annotation.SortKey String id) {}\n");
        project.replace(UserProject.STATEMENTS, "time >", "tiem >");
        project.write("src/main/resources/lost.dynamo", "");

        String log = project.maven("generate-sources").expect(false).log();

        assertThat(log)
                .contains("[ERROR] " + project.file("src/main/java/demo/Alarm.java") + ":[3,")
                .contains("[ERROR] " + project.file("src/main/resources/lost.dynamo") + ":[1,1] Q12: ")
                .contains("3 errors")
                .doesNotContain("\tat ");
        assertThat(log.lines())
                .containsSequence(
                        "[ERROR] " + project.file(UserProject.STATEMENTS)
                                + ":[3,21] Q4: since: Reading has no attribute 'tiem'; did you mean 'time'?",
                        "  KEY id = {id} and tiem > {from}",
                        "                    ^^^^");
    }

    @Test
    void namesTheRuntimeVersionToUse(@TempDir Path temp) throws Exception {
        // No other version is published, so a module of the build plays one.
        UserProject.create(temp.resolve("app"), "0.0.1");
        var build = new UserProject(temp);
        build.write("runtime/pom.xml", pom("dev.dynamogen", "dynamo-runtime", ""));
        build.write(
                "pom.xml",
                pom(
                        "demo",
                        "all",
                        "<packaging>pom</packaging><modules><module>runtime</module><module>app</module></modules>"));

        assertThat(build.maven("generate-sources").expect(false).log())
                .contains(
                        "dynamo-runtime is 0.0.1",
                        "use version " + UserProject.VERSION + " of dev.dynamogen:dynamo-runtime");
    }

    private static String pom(String group, String artifact, String rest) {
        return "<project><modelVersion>4.0.0</modelVersion><groupId>" + group + "</groupId><artifactId>" + artifact
                + "</artifactId><version>0.0.1</version>" + rest + "</project>";
    }
}
