package dev.dynamogen.builds;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A project that knows only the runtime and the plugin, and the Maven that builds it. */
record UserProject(Path root) {
    static final String VERSION = System.getProperty("dynamogen.version");
    static final String REPOSITORY = System.getProperty("maven.repo.local");
    static final String TYPE = "src/main/java/demo/Reading.java";
    static final String STATEMENTS = "src/main/java/demo/readings.dynamo";
    static final String GENERATED = "target/generated-sources/dynamo";

    private static final String READING = """
            package demo;

            import dev.dynamogen.annotation.PartitionKey;
            import dev.dynamogen.annotation.SortKey;

            public record Reading(
                    @PartitionKey String id,
                    @SortKey long time,
                    double celsius) {}
            """;
    private static final String READINGS = """
            export statement since(id: String, from: long): dynamo.many<Reading> {
              TABLE reading
              KEY id = {id} and time > {from}
              LIMIT 10
            }
            """;

    /** What a run of Maven ended with. */
    record Build(boolean succeeded, String log) {
        Build expect(boolean success) {
            assertThat(succeeded).as(log).isEqualTo(success);
            return this;
        }
    }

    static UserProject create(Path root, String runtimeVersion) throws IOException {
        var project = new UserProject(Files.createDirectories(root).toRealPath());
        try (var pom = UserProject.class.getResourceAsStream("/user-pom.xml")) {
            String text = new String(pom.readAllBytes(), StandardCharsets.UTF_8);
            project.write("pom.xml", text.replace("@runtime@", runtimeVersion).replace("@plugin@", VERSION));
        }
        project.write(TYPE, READING);
        project.write(STATEMENTS, READINGS);
        return project;
    }

    Path file(String name) {
        return root.resolve(name);
    }

    void write(String name, String text) throws IOException {
        Files.createDirectories(file(name).getParent());
        Files.writeString(file(name), text);
    }

    void replace(String name, String old, String replacement) throws IOException {
        String text = Files.readString(file(name));
        assertThat(text).contains(old);
        write(name, text.replace(old, replacement));
    }

    /** When each file below a directory was last written. */
    Map<String, FileTime> times(String directory) throws IOException {
        Map<String, FileTime> times = new TreeMap<>();
        try (Stream<Path> files = Files.walk(file(directory))) {
            for (Path found : files.filter(Files::isRegularFile).toList()) {
                times.put(found.getFileName().toString(), Files.getLastModifiedTime(found));
            }
        }
        return times;
    }

    /** Runs Maven in a Turkish locale, where upper-casing an i gives no I. */
    Build maven(String... arguments) throws IOException, InterruptedException {
        Path maven = Path.of(System.getProperty("maven.home"), "bin", File.separatorChar == '/' ? "mvn" : "mvn.cmd");
        List<String> command =
                new ArrayList<>(List.of(maven.toString(), "-B", "-ntp", "-nsu", "-Dmaven.repo.local=" + REPOSITORY));
        command.addAll(List.of(arguments));
        var builder = new ProcessBuilder(command).directory(root.toFile()).redirectErrorStream(true);
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment()
                .put(
                        "MAVEN_OPTS",
                        "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xmx512m -Duser.language=tr -Duser.country=TR");
        // Maven's launcher leaves the outer build's directory here, and would trust it.
        builder.environment().keySet().removeAll(List.of("MAVEN_BASEDIR", "MAVEN_PROJECTBASEDIR", "MAVEN_ARGS"));
        Process process = builder.start();
        String log = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        return new Build(process.waitFor() == 0, log);
    }
}
