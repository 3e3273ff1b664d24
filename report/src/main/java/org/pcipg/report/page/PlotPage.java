package org.pcipg.report.page;

import java.util.List;
import java.util.stream.Stream;
import org.pcipg.io.files.Fields;

/** A page of grouped bars with error bars, which works offline. */
public final class PlotPage {
    /**
     * One chart. Categories and series keep the order in which they first come. A series has one colour throughout the
     * page, and 16 can be told apart.
     *
     * @param axis what the heights measure
     */
    public record Plot(String title, String axis, List<Bar> bars) {}

    /** A bar, with a whisker of one deviation each way. A mean of NaN leaves a gap, and a deviation of NaN no whisker. */
    public record Bar(String category, String series, double mean, double deviation) {}

    private PlotPage() {}

    public static String html(String title, String introduction, List<Plot> plots) {
        Stream<Fields> charts = plots.stream().map(plot -> Fields.of(plot).with("bars", plot.bars));
        Fields data = new Fields()
                .with("title", title)
                .with("introduction", introduction)
                .with("plots", charts.toList());
        return Page.html("plots", "bars.js", data);
    }
}
