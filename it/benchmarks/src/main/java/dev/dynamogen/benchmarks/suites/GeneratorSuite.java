package dev.dynamogen.benchmarks.suites;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynamogen.benchmarks.Figures;
import dev.dynamogen.benchmarks.Row;
import dev.dynamogen.benchmarks.Suite;
import dev.dynamogen.benchmarks.suites.GeneratedProject.Steps;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;

/** The generator in real runs of Maven, by the wall clock. Each step that is timed starts in a cold JVM. */
public final class GeneratorSuite implements Suite {
    private static final double NANOS_IN_A_MILLI = 1e6;

    private final Map<Integer, Builds> measured = new HashMap<>();

    private record Builds(long generate, long compile, Steps again) {}

    @Override
    public String title() {
        return "The generator";
    }

    @Override
    public String peer() {
        return "Compared with";
    }

    @Override
    public List<Row> rows() {
        return List.of(
                besideCompiling("10", 10),
                besideCompiling("1,000", 1_000),
                row(
                        "Generating 1,000 types, beside ten times 100",
                        1,
                        () -> figures(builds(1_000).generate(), 10 * builds(100).generate())),
                unchanged("10", 10),
                unchanged("1,000", 1_000));
    }

    private Row besideCompiling(String label, int types) {
        return row(
                "Generating " + label + " types, beside compiling them",
                1,
                () -> figures(builds(types).generate(), builds(types).compile()));
    }

    private Row unchanged(String label, int types) {
        return row("Generating and compiling " + label + " unchanged types, beside the first time", 5, () -> {
            Builds builds = builds(types);
            return figures(builds.again().generate() + builds.again().compile(), builds.generate() + builds.compile());
        });
    }

    private static Row row(String name, double target, Callable<Figures> measure) {
        return Row.measured(name, target, GeneratorSuite::checkReadingOfLogs, measure);
    }

    private Builds builds(int types) throws IOException, InterruptedException {
        if (!measured.containsKey(types)) {
            try (var project = new GeneratedProject(types)) {
                long generate = project.build("generate-sources").generate();
                Steps first = project.build("compile");
                Steps again = project.build("compile");
                assertThat(List.of(first.compiled(), again.compiled()))
                        .as("whether each build compiled")
                        .containsExactly(true, false);
                measured.put(types, new Builds(generate, first.compile(), again));
            }
        }
        return measured.get(types);
    }

    private static Figures figures(long oursMillis, long otherMillis) {
        return Figures.ofNanos(oursMillis * NANOS_IN_A_MILLI, otherMillis * NANOS_IN_A_MILLI);
    }

    /** The builds are too slow for a check, and {@code it/maven/builds} tests what they do. */
    private static void checkReadingOfLogs() {
        String log =
                "700 [INFO] --- dynamo:1:generate\n800 [INFO] Generated\n950 [INFO] --- compiler:3:compile\n2000 [INFO] BUILD SUCCESS";
        assertThat(List.of(GeneratedProject.millis(log, "dynamo"), GeneratedProject.millis(log, "compiler")))
                .containsExactly(250L, 1_050L);
    }
}
