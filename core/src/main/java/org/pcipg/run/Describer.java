package org.pcipg.run;

import java.util.Arrays;
import java.util.List;
import org.pcipg.calling.Calls;
import org.pcipg.calling.Candidate;
import org.pcipg.network.Network;
import org.pcipg.network.Overlaps;
import org.pcipg.statistics.MannWhitney;

/** Works out what is reported of a selected candidate. */
final class Describer {

    private final Network network;
    private final float[] weights;
    private final double[] totals;
    private final List<Overlaps> reruns;

    Describer(Network network, Calls calls) {
        this.network = network;
        weights = calls.weights();
        totals = new double[network.size()];
        network.forEachEdge((u, v, arc) -> {
            totals[u] += weights[arc];
            totals[v] += weights[arc];
        });
        reruns = calls.reruns().stream().map(Overlaps::new).toList();
    }

    Complex describe(Candidate candidate) {
        int[] members = candidate.members();
        List<int[]> echoes = reruns.stream().map(rerun -> echo(rerun, members)).toList();
        List<Complex.Subunit> subunits = Arrays.stream(members)
                .mapToObj(protein -> subunit(protein, members, echoes))
                .toList();
        double[] inside = subunits.stream().mapToDouble(Complex.Subunit::inside).toArray();
        double[] outside =
                subunits.stream().mapToDouble(Complex.Subunit::outside).toArray();
        double pValue = MannWhitney.greater(inside, outside);
        return new Complex(
                subunits,
                candidate.confidence(),
                network.graph().density(members),
                Arrays.stream(inside).sum() / 2,
                Arrays.stream(outside).sum(),
                Double.isNaN(pValue) ? 1 : pValue,
                echoes.stream()
                        .mapToDouble(echo -> jaccard(members, echo))
                        .average()
                        .orElse(Double.NaN));
    }

    /** The closest set of a rerun. One shared protein is no likeness. */
    private static int[] echo(Overlaps rerun, int[] members) {
        return rerun.closest(members)
                .filter(overlap -> overlap.shared() >= 2)
                .map(overlap -> rerun.get(overlap.index()))
                .orElse(new int[0]);
    }

    private Complex.Subunit subunit(int protein, int[] members, List<int[]> echoes) {
        int partners = 0;
        double inside = 0;
        for (int other : members) {
            int arc = network.graph().arc(protein, other);
            if (arc >= 0) {
                partners++;
                inside += weights[arc];
            }
        }
        double firmness = echoes.stream()
                .mapToInt(echo -> has(echo, protein) ? 1 : 0)
                .average()
                .orElse(Double.NaN);
        return new Complex.Subunit(
                network.names().get(protein), firmness, partners, inside, Math.max(0, totals[protein] - inside));
    }

    private static double jaccard(int[] a, int[] b) {
        double shared =
                (double) Arrays.stream(a).filter(protein -> has(b, protein)).count();
        return shared / (a.length + b.length - shared);
    }

    private static boolean has(int[] set, int protein) {
        return Arrays.binarySearch(set, protein) >= 0;
    }
}
