package dev.dynamogen.benchmarks.suites;

import dev.dynamogen.benchmarks.Figures;
import dev.dynamogen.benchmarks.Row;
import dev.dynamogen.benchmarks.Suite;
import dev.dynamogen.servers.TestServer;
import java.util.List;

/** What the size of a table adds to a query of the embedded engine. */
public final class EngineSizeSuite implements Suite {
    @Override
    public String title() {
        return "Embedded engine: wall time for a query of 10 items from a random partition";
    }

    @Override
    public String peer() {
        return "1,000 items";
    }

    @Override
    public List<Row> rows() {
        return List.of(Row.measured("Table of 1,000,000 items", 0.8, EngineSizeSuite::check, EngineSizeSuite::measure));
    }

    private static void check() {
        try (EngineLoad table = table(1_000)) {
            table.check();
        }
    }

    private static Figures measure() {
        try (EngineLoad large = table(1_000_000);
                EngineLoad small = table(1_000)) {
            large.check();
            return WallClock.byTurns(large::query, small::query);
        }
    }

    private static EngineLoad table(int items) {
        return EngineLoad.on(TestServer.shared(TestServer.Kind.EMBEDDED).clientBuilder(), items);
    }
}
