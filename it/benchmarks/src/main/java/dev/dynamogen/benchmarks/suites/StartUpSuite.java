package dev.dynamogen.benchmarks.suites;

import dev.dynamogen.benchmarks.Figures;
import dev.dynamogen.benchmarks.Pair;
import dev.dynamogen.benchmarks.Row;
import dev.dynamogen.benchmarks.Suite;
import dev.dynamogen.benchmarks.model.Order;
import dev.dynamogen.benchmarks.model.OrderCodec;
import dev.dynamogen.benchmarks.stub.Replies;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.ToDoubleFunction;

/** What happens once in a process, timed in new JVMs. */
public final class StartUpSuite implements Suite {
    private static final int LAUNCHES = 11;
    private static final String FIRST_QUERY = "first-query";
    private static final String FIRST_ITEM = "first-item";

    @Override
    public String title() {
        return "Start-up: wall time, but for the first row";
    }

    @Override
    public int rank() {
        return 20;
    }

    @Override
    public List<Row> rows() {
        return List.of(
                Row.measured(
                        "Set-up of 20 types, CPU",
                        8,
                        () -> Pair.assertSame(
                                ColdStart.oursSetUp().get(),
                                ColdStart.peerSetUp().get()),
                        () -> launches("set-up", List.of(), List.of(), NewJvm.Outcome::printed)),
                firstItem(
                        "First call, after warmUp()",
                        8,
                        () -> launches("first-call", List.of(), List.of(), NewJvm.Outcome::printed)),
                Row.measured(
                        "First declared query, after warmUp()",
                        8,
                        () -> Pair.assertSame(
                                ColdStart.oursQuery(reply(FIRST_QUERY)).get(),
                                ColdStart.peerQuery(reply(FIRST_QUERY)).get()),
                        () -> launches(FIRST_QUERY, List.of(), List.of(), NewJvm.Outcome::printed)),
                firstItem(
                        "New JVM to first item",
                        1,
                        () -> launches(FIRST_ITEM, List.of(), List.of(), NewJvm.Outcome::wallNanos)),
                firstItem(
                        "The same, ours with a class archive",
                        2,
                        () -> launches(FIRST_ITEM, archived("ours"), List.of(), NewJvm.Outcome::wallNanos)),
                firstItem(
                        "The same, both with a class archive",
                        1,
                        () -> launches(FIRST_ITEM, archived("ours"), archived("peer"), NewJvm.Outcome::wallNanos)));
    }

    private static Row firstItem(String name, double target, Callable<Figures> measure) {
        return Row.measured(
                name,
                target,
                () -> Pair.assertSame(
                        ColdStart.oursGet(Calls.typicalReply(), true).get(),
                        ColdStart.peerGet(Calls.typicalReply()).get()),
                measure);
    }

    private static Figures launches(
            String work, List<String> ours, List<String> peer, ToDoubleFunction<NewJvm.Outcome> measure)
            throws IOException, InterruptedException {
        List<Figures> samples = new ArrayList<>();
        for (int i = 0; i < LAUNCHES; i++) {
            samples.add(Figures.ofNanos(
                    measure.applyAsDouble(launch(work, "ours", ours)),
                    measure.applyAsDouble(launch(work, "peer", peer))));
        }
        return Figures.median(samples);
    }

    /** Makes an archive from one run, as the Lambda example does, and gives the options that use it. */
    private static List<String> archived(String side) throws IOException, InterruptedException {
        String file = "target/" + side + ".jsa";
        launch(FIRST_ITEM, side, List.of("-XX:ArchiveClassesAtExit=" + file));
        return List.of("-Xshare:on", "-XX:SharedArchiveFile=" + file);
    }

    private static NewJvm.Outcome launch(String work, String side, List<String> options)
            throws IOException, InterruptedException {
        return NewJvm.run(options, side, ColdStart.class, work, side, reply(work));
    }

    private static String reply(String work) {
        return work.equals(FIRST_QUERY) ? Replies.page(OrderCodec.INSTANCE, Order.samples(1)) : Calls.typicalReply();
    }
}
