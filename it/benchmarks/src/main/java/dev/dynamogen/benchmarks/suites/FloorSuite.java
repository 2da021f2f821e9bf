package dev.dynamogen.benchmarks.suites;

import dev.dynamogen.benchmarks.Pair;
import dev.dynamogen.benchmarks.Row;
import dev.dynamogen.benchmarks.Suite;
import dev.dynamogen.benchmarks.model.OrderCodec;
import java.util.List;

/** What start-up costs before any mapper. */
public final class FloorSuite implements Suite {
    @Override
    public String title() {
        return "Against the SDK with no mapper";
    }

    @Override
    public String peer() {
        return "SDK alone";
    }

    @Override
    public int rank() {
        return 25;
    }

    @Override
    public List<Row> rows() {
        return List.of(Row.measured(
                "New JVM to first item, the floor",
                0.91,
                () -> Pair.assertSame(
                        ColdStart.oursFirstItem(Calls.typicalReply()),
                        OrderCodec.INSTANCE.decode(ColdStart.sdkFirstItem(Calls.typicalReply()))),
                () -> StartUpSuite.launches("first-item", "sdk")));
    }
}
