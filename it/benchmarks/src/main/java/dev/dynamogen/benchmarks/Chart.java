package dev.dynamogen.benchmarks;

import java.util.List;
import java.util.Locale;

/** The ratios as bars in SVG, on a logarithmic axis that starts where both sides cost the same. */
final class Chart {
    private static final int WIDTH = 860;
    private static final int LINE = 21;
    private static final int LABELS = 370;
    private static final int PARITY = 430;
    private static final int DOUBLING = 72;
    private static final int DOUBLINGS = 5;
    private static final int TOP = 56;

    private final StringBuilder marks = new StringBuilder();
    private int y = TOP;

    private Chart() {}

    static String of(List<Result> results) {
        Chart chart = new Chart();
        Result.bySuite(results).forEach(chart::suite);
        int height = chart.y + LINE;
        StringBuilder svg = new StringBuilder(format("""
                <svg xmlns="http://www.w3.org/2000/svg" width="%1$d" height="%2$d" viewBox="0 0 %1$d %2$d" role="img" \
                font-family="sans-serif" font-size="12" fill="#222">
                <title>How many times faster dynamogen is</title>
                <rect width="%1$d" height="%2$d" fill="#fff"/>
                <text x="8" y="20" font-size="14">How many times faster dynamogen is. A tick marks the target; an orange bar missed it.</text>
                """, WIDTH, height));
        for (int ratio = 1; ratio <= 1 << DOUBLINGS; ratio *= 2) {
            svg.append(format(
                    "<path d=\"M%d %dV%d\" stroke=\"%s\"/>\n",
                    x(ratio), TOP - 6, height - 8, ratio == 1 ? "#777" : "#ddd"));
            svg.append(
                    format("<text x=\"%d\" y=\"%d\" text-anchor=\"middle\">%d×</text>\n", x(ratio), TOP - 10, ratio));
        }
        return svg.append(chart.marks).append("</svg>\n").toString();
    }

    private void suite(Suite suite, List<Result> results) {
        y += LINE;
        marks.append(format("<text x=\"8\" y=\"%d\" font-weight=\"bold\">%s</text>\n", y, escaped(suite.title())));
        results.forEach(this::bar);
        y += LINE / 3;
    }

    private void bar(Result result) {
        y += LINE;
        int end = x(result.figures().ratio());
        int target = x(result.row().target());
        marks.append(format(
                """
                <text x="%d" y="%d" text-anchor="end">%s</text>
                <rect x="%d" y="%d" width="%d" height="13" fill="%s"/>
                <path d="M%d %dv19" stroke="#111" stroke-width="2"/>
                <text x="%d" y="%d">%s</text>
                """,
                LABELS,
                y,
                escaped(result.row().name()),
                Math.min(end, PARITY),
                y - 11,
                Math.abs(end - PARITY),
                result.isOnTarget() ? "#3b7dbf" : "#e08a2e",
                target,
                y - 14,
                Math.max(PARITY, Math.max(end, target)) + 6,
                y,
                result.ratio()));
    }

    private static int x(double ratio) {
        double doublings = Math.log(ratio) / Math.log(2);
        return (int) Math.max(LABELS + 6, PARITY + Math.round(Math.min(doublings, DOUBLINGS) * DOUBLING));
    }

    private static String escaped(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace("`", "");
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private static String format(String template, Object... values) {
        return String.format(Locale.ROOT, template, values);
    }
}
