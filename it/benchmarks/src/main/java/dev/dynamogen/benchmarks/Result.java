package dev.dynamogen.benchmarks;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** A row with its figures. */
record Result(Suite suite, Row row, Figures figures) {
    /** Whether the ratio, as it is printed, reaches the target. */
    boolean isOnTarget() {
        return Math.round(figures.ratio() * 100) >= Math.round(row.target() * 100);
    }

    String ratio() {
        return String.format(Locale.ROOT, "%.2f×", figures.ratio());
    }

    /** The results of each suite, in order. */
    static Map<Suite, List<Result>> bySuite(List<Result> results) {
        return results.stream().collect(Collectors.groupingBy(Result::suite, LinkedHashMap::new, Collectors.toList()));
    }
}
