package org.pcipg.internal.calling.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.pcipg.internal.calling.evidence.Features;
import org.pcipg.internal.calling.evidence.Prospect;
import org.pcipg.internal.calling.evidence.WeightedGraph;

/** What speaks for a protein's belonging to a complex, by slot. */
final class MemberFeatures {
    private static final List<String> NAMES = List.of(
            "share_touched", "log_devotion", "log_relative_weight", "log_size", "log_rate", "relative_membership");

    private MemberFeatures() {}

    /**
     * Returns the features.
     *
     * @param byWeight memberships fitted to the edges' weights, which favour cliques
     * @param byStrength those fitted to the measured strengths, in which a shared subunit's edges count in full
     */
    static Features of(Roster roster, WeightedGraph edges, Memberships byWeight, Memberships byStrength) {
        int[] touches = new int[roster.slots()];
        double[] links = new double[roster.slots()];
        for (int link = 0; link < roster.arcs.length; link++) {
            int seedEnd = roster.seedEnd(roster.column(roster.firsts[link]));
            for (int end = 0; end < 2; end++) {
                int slot = (end == 0 ? roster.firsts : roster.seconds)[link];
                if ((end == 0 ? roster.seconds : roster.firsts)[link] < seedEnd) {
                    touches[slot]++;
                    links[slot] += edges.weights[roster.arcs[link]];
                }
            }
        }
        List<double[]> rows = new ArrayList<>();
        for (int column = 0; column < roster.columns(); column++) {
            Prospect prospect = roster.prospects.get(column);
            int start = roster.starts[column];
            int size = prospect.seed().length;
            double usual = 1e-6 + Arrays.stream(links, start, start + size).sum() / (size * (size - 1));
            double typicalByWeight = byWeight.typical(column);
            double typicalByStrength = byStrength.typical(column);
            for (int i = 0; i < prospect.proteins().length; i++) {
                int slot = start + i;
                double others = i < size ? size - 1 : size;
                rows.add(new double[] {
                    touches[slot] / others,
                    Math.log(0.02 + links[slot] / (edges.totals[prospect.proteins()[i]] + 1e-9)),
                    Math.log(0.05 + links[slot] / others / usual),
                    Math.log(size),
                    Math.log(0.01 + byWeight.value(slot) * typicalByWeight),
                    Math.min(1.5, byStrength.value(slot) / typicalByStrength)
                });
            }
        }
        return Features.of(NAMES, rows);
    }
}
