package org.pcipg.internal.calling.evidence;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.pcipg.internal.base.graph.Graph;
import org.pcipg.internal.base.parallel.Workers;

/** Who pulled down whom. A protein that other members bring down is likelier to belong than one that was only a bait. */
final class Direction implements Evidence {
    private static final List<String> OF_A_MEMBER = List.of("log_baits_finding_it", "was_bait");
    private static final double[] UNKNOWN = {Double.NaN, Double.NaN};

    @Override
    public boolean mixes() {
        return false;
    }

    @Override
    public String name() {
        return "direction";
    }

    /** Two preys are never measured against each other, so baits that bring down the same preys close no triangle. */
    @Override
    public Features ofEdges(Interactions pairs, Workers workers) {
        Graph graph = pairs.graph();
        int[] reverse = graph.reverseArcs();
        float[] squares = new float[graph.size()];
        for (int arc = 0; arc < reverse.length; arc++) {
            squares[graph.target(arc)] += found(pairs, reverse[arc]) * found(pairs, reverse[arc]);
        }
        float[] likest = new float[reverse.length];
        workers.ranges(graph.size(), Workers.pieces(graph.size(), 8 * workers.threads()), (from, to) -> {
            float[] dots = new float[graph.size()];
            for (int bait = from; bait < to; bait++) {
                compareWithOtherBaits(pairs, bait, squares, dots, likest);
            }
        });
        return Features.of(
                "likest_bait",
                WeightedGraph.onEdges(
                        graph,
                        workers,
                        (u, v, arc) -> pairs.pulledDown(arc) || pairs.pulledDown(reverse[arc])
                                ? Math.max(likest[arc], likest[reverse[arc]])
                                : Double.NaN));
    }

    /** For each of a bait's preys: the highest cosine between its other preys and those of another bait that found this one. */
    private static void compareWithOtherBaits(
            Interactions pairs, int bait, float[] squares, float[] dots, float[] likest) {
        Graph graph = pairs.graph();
        int[] reverse = graph.reverseArcs();
        for (int pass = 0; pass < 3; pass++) {
            for (int arc = graph.start(bait); arc < graph.end(bait); arc++) {
                int prey = graph.target(arc);
                for (int back = graph.start(prey); pairs.pulledDown(arc) && back < graph.end(prey); back++) {
                    int other = graph.target(back);
                    float both = other == bait ? 0 : found(pairs, arc) * found(pairs, reverse[back]);
                    switch (pass) {
                        case 0 -> dots[other] += both;
                        case 1 ->
                            likest[arc] = both == 0
                                    ? likest[arc]
                                    : Math.max(
                                            likest[arc],
                                            (dots[other] - both) / (float) Math.sqrt(squares[bait] * squares[other]));
                        default -> dots[other] = 0;
                    }
                }
            }
        }
    }

    /** The strength with which an arc's source brought down its target, or 0. */
    private static float found(Interactions pairs, int arc) {
        return pairs.pulledDown(arc) ? Math.min(1, pairs.measured().weights[arc]) : 0;
    }

    private static boolean isBait(Interactions pairs, int protein) {
        return IntStream.range(pairs.graph().start(protein), pairs.graph().end(protein))
                .anyMatch(pairs::pulledDown);
    }

    @Override
    public Features ofMembers(Interactions pairs, List<Prospect> prospects, Workers workers) {
        List<List<double[]>> rows = workers.map(
                prospects.size(),
                p -> Arrays.stream(prospects.get(p).proteins())
                        .mapToObj(protein -> of(pairs, protein, prospects.get(p).seed()))
                        .toList());
        return Features.of(OF_A_MEMBER, rows.stream().flatMap(List::stream).toList());
    }

    /** Nothing is said of a protein that is tied to the seed by a pair of unknown direction. */
    private static double[] of(Interactions pairs, int protein, int[] seed) {
        Graph graph = pairs.graph();
        int[] reverse = graph.reverseArcs();
        double found = 0;
        for (int member : seed) {
            int arc = graph.arc(member, protein);
            if (arc >= 0 && !pairs.pulledDown(arc) && !pairs.pulledDown(reverse[arc])) {
                return UNKNOWN;
            }
            found += arc >= 0 ? found(pairs, arc) : 0;
        }
        return new double[] {Math.log1p(found), isBait(pairs, protein) ? 1 : 0};
    }
}
