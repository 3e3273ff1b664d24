package org.pcipg.bench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.pcipg.calling.Selection;
import org.pcipg.evaluation.Protocol;
import org.pcipg.evaluation.Scores;
import org.pcipg.experiments.Data;
import org.pcipg.internal.base.parallel.Workers;
import org.pcipg.internal.base.statistics.Welch;
import org.pcipg.internal.calling.calibration.Calibration;
import org.pcipg.internal.calling.calibration.Curation;
import org.pcipg.internal.calling.calibration.Example;
import org.pcipg.internal.calling.evidence.Evidence;
import org.pcipg.internal.calling.evidence.Features;
import org.pcipg.internal.calling.evidence.Interactions;
import org.pcipg.internal.calling.evidence.Observations;
import org.pcipg.internal.calling.evidence.WeightedGraph;
import org.pcipg.internal.calling.search.Calls;
import org.pcipg.internal.model.sites.SiteEncoder;
import org.pcipg.network.Network;
import org.pcipg.protein.Chains;

/** How alike the encoder finds the shapes of an edge's ends, and whether knowing that helps the list. */
record ShapeEvidence(List<float[]> vectors) implements Evidence {
    private static final String NETWORK = "yeast-mito";
    private static final int SHUFFLES = 10;

    /** Every list is cross-validated by complex. */
    static void run(Data data) {
        Network network = data.network(NETWORK);
        SiteEncoder encoder = SiteEncoder.shipped();
        List<float[]> vectors =
                standardised(Chains.read(network, data.folder().resolve("structures/yeast-ca"), null, 1).list().stream()
                        .map(chain -> encoder.encode(chain).vector())
                        .toList());
        Curation curation = Curation.of(List.of(data.curated("collins")), network);
        List<int[]> reference = Protocol.DEFAULT.detectable(data.reference("collins"), network);
        Bench.header("`" + NETWORK + "`, " + reference.size() + " complexes | Matched F1 | Weighted F1");
        try (Workers workers = new Workers()) {
            BiConsumer<String, List<Evidence>> row = (title, evidence) -> {
                Example example = new Example(Observations.of(network, evidence, workers), curation);
                Calls calls =
                        Calibration.crossValidate(List.of(example), workers).get(0);
                Scores scores = Scores.of(Results.list(calls, Selection.DEFAULT), reference, Protocol.DEFAULT);
                Bench.print("| %s | %.3f | %.3f |", title, scores.matchedF1(), scores.weightedF1());
            };
            row.accept("The network alone", List.of());
            row.accept("With the encoder's vectors", List.of(new ShapeEvidence(vectors)));
            for (int seed = 1; seed <= SHUFFLES; seed++) {
                List<float[]> dealt = new ArrayList<>(vectors);
                Collections.shuffle(dealt, new Random(seed));
                row.accept("With shuffled structures, seed " + seed, List.of(new ShapeEvidence(dealt)));
            }
        }
    }

    private static List<float[]> standardised(List<float[]> vectors) {
        for (int d = 0; d < SiteEncoder.WIDTH; d++) {
            int column = d;
            Welch.Sample sample = Welch.Sample.of(
                    vectors.stream().mapToDouble(vector -> vector[column]).toArray());
            vectors.forEach(vector ->
                    vector[column] = (float) ((vector[column] - sample.mean()) / (sample.deviation() + 1e-9)));
        }
        return vectors;
    }

    @Override
    public String name() {
        return "shape";
    }

    @Override
    public Features ofEdges(Interactions pairs, Workers workers) {
        return Features.of("shape_cosine", WeightedGraph.onEdges(pairs.graph(), workers, (u, v, arc) -> cosine(u, v)));
    }

    @Override
    public Features ofSets(Interactions pairs, List<int[]> sets, Workers workers) {
        return Features.of(
                List.of("shape_cosine"),
                sets.stream().map(set -> new double[] {meanCosine(set)}).toList());
    }

    private double meanCosine(int[] set) {
        return Arrays.stream(set)
                .boxed()
                .flatMapToDouble(u -> Arrays.stream(set).filter(v -> v < u).mapToDouble(v -> cosine(u, v)))
                .average()
                .orElse(Double.NaN);
    }

    private double cosine(int u, int v) {
        return dot(u, v) / Math.sqrt(dot(u, u) * dot(v, v));
    }

    private double dot(int u, int v) {
        return IntStream.range(0, SiteEncoder.WIDTH)
                .mapToDouble(d -> vectors.get(u)[d] * vectors.get(v)[d])
                .sum();
    }
}
