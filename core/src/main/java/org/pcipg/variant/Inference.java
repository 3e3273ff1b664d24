package org.pcipg.variant;

import java.util.BitSet;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.pcipg.graph.Graph;
import org.pcipg.model.Completion;
import org.pcipg.model.Fit;
import org.pcipg.network.Network;

/** The edges that one trained model infers at each quantile of its measured edges' cosines (§4.7). */
final class Inference {
    static final List<Double> QUANTILES = List.of(0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9);

    private final Fit fit;
    private final Graph measured;
    private final double[] thresholds;

    Inference(Network network, Fit fit) {
        this.fit = fit;
        measured = network.graph();
        DoubleUnaryOperator threshold = Completion.thresholds(network, fit);
        thresholds = QUANTILES.stream().mapToDouble(threshold::applyAsDouble).toArray();
    }

    double cosine(int u, int v) {
        return fit.cosine(u, v);
    }

    double threshold(int level) {
        return thresholds[level];
    }

    /** At how many of the quantiles, counted from the lowest, a pair is an edge. A measured pair is one at all. */
    int levels(int u, int v) {
        double cosine = cosine(u, v);
        int levels = measured.arc(u, v) >= 0 ? thresholds.length : 0;
        while (levels < thresholds.length && cosine > thresholds[levels]) {
            levels++;
        }
        return levels;
    }

    /** A protein's partners at one of the quantiles. */
    BitSet partners(int protein, int level) {
        BitSet partners = new BitSet();
        IntStream.range(0, measured.size())
                .filter(v -> v != protein && levels(protein, v) > level)
                .forEach(partners::set);
        return partners;
    }
}
