package org.pcipg.variant;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.pcipg.graph.Graph;
import org.pcipg.io.Progress;
import org.pcipg.model.Completion;
import org.pcipg.model.Embeddings;
import org.pcipg.model.Fit;
import org.pcipg.model.Processor;
import org.pcipg.model.layers.Trainer;
import org.pcipg.network.Network;
import org.pcipg.parallel.Workers;
import org.pcipg.protein.Chain;
import org.pcipg.protein.Chains;
import org.pcipg.run.Prediction;
import org.pcipg.run.Settings;
import org.pcipg.statistics.Seeds;

/** The edges that one trained model infers at each quantile of its measured edges' cosines (§4.7). */
final class Inference {
    static final List<Double> QUANTILES = List.of(0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9);

    private final Fit fit;
    private final Graph measured;
    private final double[] thresholds;

    private Inference(Network network, Fit fit) {
        this.fit = fit;
        measured = network.graph();
        DoubleUnaryOperator threshold = Completion.thresholds(network, fit);
        thresholds = QUANTILES.stream().mapToDouble(threshold::applyAsDouble).toArray();
    }

    /** Trains with an allele in the protein's place, under one of several seeds that follow from the run's. */
    static Inference train(Prediction run, int protein, Chain allele, Placing placing, int repeat, Workers workers) {
        List<Chain> chains = new ArrayList<>(run.chains().list());
        chains.set(protein, allele);
        Settings settings = run.settings();
        Trainer trainer = new Trainer(
                run.network(),
                Chains.of(chains),
                Embeddings.NONE,
                settings.architecture(),
                settings.training().on(Processor.CPU),
                Seeds.of(settings.seed(), "variant", repeat),
                workers);
        Fit fit = trainer.train(null, Progress.SILENT);
        if (placing == Placing.NETWORK) {
            return new Inference(run.network(), fit);
        }
        Graph graph = run.network().graph();
        boolean[] others = new boolean[graph.arcCount()];
        for (int arc = 0; arc < others.length; arc++) {
            others[arc] = graph.target(arc) != protein && (arc < graph.start(protein) || arc >= graph.end(protein));
        }
        float[] embeddings = fit.embeddings().clone();
        System.arraycopy(
                trainer.embed(graph.keeping(others)),
                protein * fit.width(),
                embeddings,
                protein * fit.width(),
                fit.width());
        return new Inference(run.network(), new Fit(fit.model(), embeddings, fit.keyResidues(), fit.losses()));
    }

    double cosine(int u, int v) {
        return fit.cosine(u, v);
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
