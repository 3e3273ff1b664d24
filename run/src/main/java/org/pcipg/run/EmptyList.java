package org.pcipg.run;

import java.util.List;
import java.util.stream.IntStream;
import org.pcipg.calling.Selection;
import org.pcipg.calling.profiles.ProfileNetwork;
import org.pcipg.calling.results.Candidate;
import org.pcipg.io.files.Decimals;

/** Explains a run that lists no complex. */
final class EmptyList {
    private EmptyList() {}

    static String reason(Prediction run) {
        if (!run.only().selected().isEmpty()) {
            return "No complex has the status that was asked for.";
        }
        Selection selection = run.settings().selection();
        List<Candidate> sized = run.calls().candidates().stream()
                .filter(candidate -> candidate.size() >= selection.minSize())
                .toList();
        float[] weights = run.calls().weights();
        boolean background = IntStream.range(0, weights.length).anyMatch(arc -> weights[arc] == 0);
        double lowestRate = sized.stream().mapToDouble(Candidate::qValue).min().orElse(1);
        if (sized.isEmpty() || (float) lowestRate > (float) selection.fdrLimit()) {
            String chance = ProfileNetwork.origins(run.network()).isEmpty()
                    ? "random networks like this one give"
                    : "the same profiles give when shifted at random";
            String rate =
                    sized.isEmpty() ? "" : ", at a false-discovery rate of " + Decimals.percent(selection.fdrLimit());
            return (background ? ABOUT_BACKGROUND : "") + "No set of " + selection.minSize()
                    + " or more proteins stands out from what " + chance + rate + "."
                    + (run.network().directed() ? ABOUT_BAITS : "");
        }
        return "No complex is confident enough: the best has "
                + Decimals.brief(sized.get(0).confidence()) + ".";
    }

    private static final String ABOUT_BACKGROUND =
            "The table scores nearly all pairs, and its strongest are no stronger than chance would give. ";

    private static final String ABOUT_BAITS =
            " A complex shows only where several baits bring down the same preys. To see which"
                    + " known complexes each bait brought down, use 'pcipg baits'.";
}
