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
import org.pcipg.model.Training;
import org.pcipg.model.layers.Trainer;
import org.pcipg.parallel.Workers;
import org.pcipg.protein.Chain;
import org.pcipg.protein.Chains;
import org.pcipg.run.Prediction;
import org.pcipg.run.Settings;
import org.pcipg.statistics.Seeds;

/** One trained model, with the cosine at each quantile of its measured edges, above which it infers an edge (§4.7). */
record Inference(Fit fit, Graph measured, double[] thresholds) {
    static final List<Double> QUANTILES = List.of(0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9);

    /** Trains with an allele in the protein's place, under one of several seeds that follow from the run's. */
    static Inference train(Prediction run, int protein, Chain allele, Placing placing, int repeat, Workers workers) {
        List<Chain> chains = new ArrayList<>(run.chains().list());
        chains.set(protein, allele);
        Settings settings = run.settings();
        Training training = settings.training().on(Processor.CPU);
        long seed = Seeds.of(settings.seed(), "variant", repeat);
        Trainer trainer = new Trainer(
                run.network(), Chains.of(chains), Embeddings.NONE, settings.architecture(), training, seed, workers);
        Fit fit = trainer.train(null, Progress.SILENT);
        Graph graph = run.network().graph();
        if (placing == Placing.CHAIN) {
            boolean[] others = new boolean[graph.arcCount()];
            for (int arc = 0; arc < others.length; arc++) {
                others[arc] = graph.source(arc) != protein && graph.target(arc) != protein;
            }
            int row = protein * fit.width();
            System.arraycopy(trainer.embed(graph.keeping(others)), row, fit.embeddings(), row, fit.width());
        }
        DoubleUnaryOperator threshold = Completion.thresholds(run.network(), fit);
        return new Inference(
                fit,
                graph,
                QUANTILES.stream().mapToDouble(threshold::applyAsDouble).toArray());
    }

    /** At how many of the quantiles, counted from the lowest, a pair is an edge. A measured pair is one at all. */
    int levels(int u, int v) {
        double cosine = fit.cosine(u, v);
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
