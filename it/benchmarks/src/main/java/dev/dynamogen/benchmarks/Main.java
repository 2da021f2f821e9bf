package dev.dynamogen.benchmarks;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Checks and measures the selected rows, prints their tables, and writes them with the chart to {@code target}. */
public final class Main {
    private static final Path SITE = Path.of("../../src/site");
    private static final String BEGIN = "<!-- results -->\n";
    private static final String END = "<!-- end of results -->";

    private Main() {}

    public static void main(String[] args) throws Exception {
        Settings settings = Settings.parse(args);
        PrintStream out = new PrintStream(System.out, true, StandardCharsets.UTF_8);
        List<Result> results = new ArrayList<>();
        for (Suite suite : Suite.all()) {
            for (Row row : suite.rows()) {
                if (settings.selects(suite, row)) {
                    results.add(new Result(suite, row, measure(row, settings)));
                    out.println(Tables.line(results.get(results.size() - 1)));
                }
            }
        }
        if (results.isEmpty()) {
            throw new IllegalArgumentException("No row matches " + settings.only());
        }
        String tables = Tables.of(results, settings);
        String chart = Chart.of(results);
        out.println("\n" + tables);
        Files.writeString(Path.of("target/results.md"), tables);
        Files.writeString(Path.of("target/performance.svg"), chart);
        if (settings.publish()) {
            publish(tables, chart);
        }
        System.exit(0); // Servers that rows share stop with the JVM.
    }

    private static Figures measure(Row row, Settings settings) throws Exception {
        row.check();
        return row instanceof Row.Timed timed
                ? Jmh.measure(timed, settings)
                : ((Row.Measured) row).measure().call();
    }

    private static void publish(String tables, String chart) throws IOException {
        Path page = SITE.resolve("markdown/performance.md");
        String text = Files.readString(page);
        Files.writeString(
                page,
                text.substring(0, text.indexOf(BEGIN)) + BEGIN + "\n" + tables + "\n"
                        + text.substring(text.indexOf(END)));
        Files.writeString(
                Files.createDirectories(SITE.resolve("resources/images")).resolve("performance.svg"), chart);
    }
}
