package org.pcipg.evaluation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Network;
import org.pcipg.network.complexes.Overlaps;

/**
 * How well a list of complexes agrees with a reference (§4.16).
 *
 * @param matchedF1 twice the largest one-to-one matching, over both lists' lengths; spare copies lower it
 * @param mmr the affinity of the heaviest one-to-one matching, per reference complex
 * @param precision the share of predictions that match something
 * @param recall the share of reference complexes that are matched
 * @param sn the share of reference members that the best prediction for each complex covers
 * @param ppv how far each prediction's overlap lies in one reference complex
 * @param subunitPrecision over the matched reference complexes, the share of the closest prediction's members that belong
 * @param subunitRecall over the same, the share of their own members that it has
 */
public record Scores(
        int predicted,
        int reference,
        double matchedF1,
        double mmr,
        double precision,
        double recall,
        double sn,
        double ppv,
        double subunitPrecision,
        double subunitRecall) {

    public static Scores of(ComplexList predicted, ComplexList reference, Network network, Protocol protocol) {
        List<int[]> detectable = protocol.detectable(reference, network);
        return of(predicted.numbered(network.names()), detectable, protocol);
    }

    /** Scores sets of protein numbers. */
    public static Scores of(List<int[]> allPredicted, List<int[]> reference, Protocol protocol) {
        List<int[]> predicted =
                allPredicted.stream().filter(set -> set.length >= 3).toList();
        Overlaps curated = new Overlaps(reference);
        int[] sizes = reference.stream().mapToInt(set -> set.length).toArray();
        int[] common = new int[sizes.length];
        int[] touched = new int[sizes.length + 1];
        double[] affinities = new double[sizes.length];
        int[] covered = new int[sizes.length];
        Match[] closest = new Match[sizes.length];
        List<Matching.Choices> matches = new ArrayList<>();
        long best = 0;
        long shared = 0;
        for (int[] set : predicted) {
            int count = 0;
            for (int protein : set) {
                for (int complex : curated.homes(protein)) {
                    touched[count] = complex; // which stays only if the complex is new
                    count += common[complex]++ == 0 ? 1 : 0;
                }
            }
            int most = 0;
            int kept = 0;
            for (int i = 0; i < count; i++) {
                int complex = touched[i];
                int both = common[complex];
                common[complex] = 0;
                most = Math.max(most, both);
                shared += both;
                covered[complex] = Math.max(covered[complex], both);
                double affinity = Overlaps.affinity(both, set.length, sizes[complex]);
                if (protocol.matches(both, affinity)) {
                    touched[kept] = complex;
                    affinities[kept++] = affinity;
                    if (closest[complex] == null || affinity > closest[complex].affinity) {
                        closest[complex] = new Match(set, reference.get(complex), both, affinity);
                    }
                }
            }
            best += most;
            if (kept > 0) {
                matches.add(new Matching.Choices(Arrays.copyOf(touched, kept), Arrays.copyOf(affinities, kept)));
            }
        }
        List<Match> matched = Arrays.stream(closest).filter(Objects::nonNull).toList();
        double right = matched.stream().mapToDouble(Match::shared).sum();
        Matching heaviest = Matching.heaviest(matches, sizes.length);
        return new Scores(
                predicted.size(),
                reference.size(),
                share(2 * heaviest.largest().weight(), predicted.size() + reference.size()),
                share(heaviest.weight(), reference.size()),
                share(matches.size(), predicted.size()),
                share(matched.size(), reference.size()),
                share(Arrays.stream(covered).sum(), members(reference)),
                share((double) best, protocol == Protocol.PUBLISHED ? members(predicted) : (double) shared),
                share(right, members(matched.stream().map(Match::called).toList())),
                share(right, members(matched.stream().map(Match::curated).toList())));
    }

    private record Match(int[] called, int[] curated, int shared, double affinity) {}

    /** Matched F1 with each match counted by its affinity, so that every missing or extra subunit costs. */
    public double weightedF1() {
        return share(2 * mmr * reference, predicted + reference);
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
