package org.pcipg.benchmark;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.pcipg.calling.Method;
import org.pcipg.calling.search.TopQ;
import org.pcipg.evaluation.Protocol;
import org.pcipg.evaluation.Scores;
import org.pcipg.io.Source;
import org.pcipg.model.Fit;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Network;
import org.pcipg.network.Overlaps;
import org.pcipg.parallel.Workers;
import org.pcipg.run.Prediction;

/** The figures of a trial, by name. */
final class Measures {
    private final Network network;
    private final ComplexList reference;
    private final Protocol protocol;
    private final List<int[]> detectable;
    private final Overlaps curated;

    /** Scores on the subject's whole network, whatever part of it a prediction saw. */
    Measures(Subject subject, Protocol protocol) {
        network = subject.network;
        this.protocol = protocol;
        reference = subject.reference(protocol);
        detectable = protocol.detectable(reference, network);
        curated = new Overlaps(reference.within(network.names()));
    }

    List<Source> sources() {
        return reference.sources();
    }

    /** The network among the proteins of the complexes that count, which is what the paper's code trains on. */
    Network trimmed() {
        Overlaps counted = new Overlaps(detectable);
        Network.Builder builder = Network.builder();
        network.forEachEdge((u, v, arc) -> {
            if (counted.homes(u).length > 0 && counted.homes(v).length > 0) {
                builder.add(network.names().get(u), network.names().get(v), network.strength(arc));
            }
        });
        return builder.build();
    }

    Map<String, Double> of(ComplexList found) {
        Scores scores = Scores.of(found.numbered(network.names()), detectable, protocol);
        Map<String, Double> figures = new LinkedHashMap<>();
        figures.put("matched_f1", scores.matchedF1());
        figures.put("mmr", scores.mmr());
        figures.put("f1", scores.f1());
        figures.put("precision", scores.precision());
        figures.put("recall", scores.recall());
        figures.put("acc", scores.acc());
        figures.put("predicted", (double) scores.predicted());
        return figures;
    }

    /** Adds the candidates before filtering, the model's own merit and the time. */
    Map<String, Double> of(Supplier<Prediction> predictor, BiConsumer<Prediction, Map<String, Double>> more) {
        long start = System.nanoTime();
        Prediction prediction = predictor.get();
        Fit fit = prediction.fit(); // the experiments are about the model, so its training is timed
        double seconds = (System.nanoTime() - start) / 1e9;
        Map<String, Double> figures = of(prediction.complexList());
        figures.put("candidates", (double) candidates(prediction, fit));
        figures.put("edge_precision", edgePrecision(prediction));
        if (prediction.settings().calling() != Method.TOP_Q) {
            figures.put("top_q_f1", topQ(prediction));
        }
        figures.put("seconds", seconds);
        more.accept(prediction, figures);
        return figures;
    }

    Map<String, Double> of(Supplier<Prediction> predictor) {
        return of(predictor, (prediction, figures) -> {});
    }

    private static int candidates(Prediction prediction, Fit fit) {
        try (Workers workers = new Workers()) {
            return switch (prediction.settings().calling()) {
                case COHESION -> prediction.calls().cohesiveSets().size();
                case TOP_Q -> TopQ.sets(fit, workers).size();
                case MEMBERSHIPS -> prediction.calls().candidates().size();
            };
        }
    }

    /** The F1 of the paper's calling on the same model. It rests on the model alone, as the default's hardly does. */
    private double topQ(Prediction prediction) {
        Network seen = prediction.network();
        try (Workers workers = new Workers()) {
            List<int[]> sets = TopQ.denseSets(prediction.fit(), seen.graph(), workers);
            return Scores.of(
                            ComplexList.of("top-q", sets, seen.names()).numbered(network.names()), detectable, protocol)
                    .f1();
        }
    }

    /** Whether a curated complex holds both proteins. */
    boolean together(int u, int v) {
        return Arrays.stream(curated.homes(u)).anyMatch(home -> Arrays.binarySearch(curated.homes(v), home) >= 0);
    }

    /** The average precision with which the model's cosine picks out the edges within curated complexes. */
    private double edgePrecision(Prediction prediction) {
        record Ranked(double cosine, boolean hit) {}
        int[] numbers = prediction.network().names().list().stream()
                .mapToInt(network.names()::find)
                .toArray();
        List<Ranked> edges = new ArrayList<>();
        prediction
                .network()
                .forEachEdge((u, v, arc) ->
                        edges.add(new Ranked(prediction.fit().cosine(u, v), together(numbers[u], numbers[v]))));
        edges.sort(Comparator.comparingDouble(edge -> -edge.cosine));
        double hits = 0;
        double sum = 0;
        for (int i = 0; i < edges.size(); i++) {
            sum += edges.get(i).hit ? ++hits / (i + 1) : 0;
        }
        return sum / hits;
    }
}
