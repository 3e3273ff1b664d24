package org.pcipg.internal.calling.search;

import java.util.Arrays;
import java.util.List;
import org.pcipg.internal.calling.evidence.Features;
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
        float[][] features = new float[NAMES.size()][roster.slots()];
        for (int column = 0; column < roster.columns(); column++) {
            int start = roster.starts[column];
            int size = roster.seedEnd(column) - start;
            double usual = 1e-6 + tie(roster, column, edges, touches, links) / (size * (size - 1));
            double typicalByWeight = byWeight.typical(column);
            double typicalByStrength = byStrength.typical(column);
            int[] proteins = roster.prospects.get(column).proteins();
            Arrays.fill(features[3], start, start + proteins.length, (float) Math.log(size));
            for (int i = 0, slot = start; i < proteins.length; i++, slot++) {
                float others = i < size ? size - 1 : size;
                features[0][slot] = touches[slot] / others;
                features[1][slot] = (float) Math.log(0.02 + links[slot] / (edges.totals[proteins[i]] + 1e-9));
                features[2][slot] = (float) Math.log(0.05 + links[slot] / others / usual);
                features[4][slot] = (float) Math.log(0.01 + byWeight.value(slot) * typicalByWeight);
                features[5][slot] = (float) Math.min(1.5, byStrength.value(slot) / typicalByStrength);
            }
        }
        return Features.of(NAMES, features);
    }

    /** Counts and weighs each slot's edges to its column's seed, and returns the sum of the seed's own such weights. */
    private static double tie(Roster roster, int column, WeightedGraph edges, int[] touches, double[] links) {
        int seedEnd = roster.seedEnd(column);
        double within = 0;
        for (int link = roster.linkStarts[column]; link < roster.linkStarts[column + 1]; link++) {
            int first = roster.firsts[link];
            int second = roster.seconds[link];
            float weight = edges.weights[roster.arcs[roster.edges[link]]];
            if (second < seedEnd) {
                touches[first]++;
                links[first] += weight;
            }
            if (first < seedEnd) {
                touches[second]++;
                links[second] += weight;
                within += second < seedEnd ? 2 * weight : 0;
            }
        }
        return within;
    }
}
