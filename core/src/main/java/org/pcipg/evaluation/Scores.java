package org.pcipg.evaluation;

import java.util.Arrays;
import java.util.List;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Network;
import org.pcipg.network.Overlaps;

/**
 * How well a list of complexes agrees with a reference (§4.16).
 *
 * @param matchedF1 twice the largest one-to-one matching, over both lists' lengths; spare copies lower it
 * @param mmr the affinity of the heaviest one-to-one matching, per reference complex
 * @param precision the share of predictions that match something
 * @param recall the share of reference complexes that are matched
 * @param sn the share of reference members that the best prediction for each complex covers
 * @param ppv how far each prediction's overlap lies in one reference complex
 */
public record Scores(
        int predicted,
        int reference,
        double matchedF1,
        double mmr,
        double precision,
        double recall,
        double sn,
        double ppv) {

    public static Scores of(ComplexList predicted, ComplexList reference, Network network, Protocol protocol) {
        List<int[]> detectable = protocol.detectable(reference, network);
        return of(predicted.numbered(network.names()), detectable, protocol);
    }

    /** Scores sets of protein numbers. */
    public static Scores of(List<int[]> allPredicted, List<int[]> reference, Protocol protocol) {
        List<int[]> predicted =
                allPredicted.stream().filter(set -> set.length >= 3).toList();
        Overlaps curated = new Overlaps(reference);
        Matches matches = new Matches();
        int[] covered = new int[reference.size()];
        long best = 0;
        long shared = 0;
        for (int p = 0; p < predicted.size(); p++) {
            int most = 0;
            for (Overlaps.Overlap overlap : curated.with(predicted.get(p))) {
                most = Math.max(most, overlap.shared());
                shared += overlap.shared();
                covered[overlap.index()] = Math.max(covered[overlap.index()], overlap.shared());
                if (protocol.matches(overlap.affinity())) {
                    matches.add(p, overlap.index(), overlap.affinity());
                }
            }
            best += most;
        }
        return new Scores(
                predicted.size(),
                reference.size(),
                share(2 * matches.largest(), predicted.size() + reference.size()),
                share(matches.heaviest(), reference.size()),
                share(matches.predictedCount(), predicted.size()),
                share(matches.referenceCount(), reference.size()),
                share(Arrays.stream(covered).sum(), members(reference)),
                share((double) best, protocol == Protocol.PUBLISHED ? members(predicted) : (double) shared));
    }

    public double f1() {
        return share(2 * precision * recall, precision + recall);
    }

    public double acc() {
        return Math.sqrt(sn * ppv);
    }

    private static double members(List<int[]> sets) {
        return sets.stream().mapToDouble(set -> set.length).sum();
    }

    private static double share(double part, double whole) {
        return whole == 0 ? 0 : part / whole;
    }
}
