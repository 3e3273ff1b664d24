package org.pcipg.experiments;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.pcipg.annotation.Ontology;
import org.pcipg.annotation.ProteinTerms;
import org.pcipg.calling.Method;
import org.pcipg.calling.search.TopQ;
import org.pcipg.evaluation.Protocol;
import org.pcipg.evaluation.Scores;
import org.pcipg.function.Coherence;
import org.pcipg.io.Source;
import org.pcipg.model.Fit;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Network;
import org.pcipg.network.complexes.Overlaps;
import org.pcipg.parallel.Workers;
import org.pcipg.run.Prediction;

/** The figures of a list on one network, by name. */
public final class Measures {
    private final Network network;
    private final ComplexList reference;
    private final Protocol protocol;
    private final int threads;
    private final List<int[]> detectable;
    private final Overlaps curated;

    /** Scores on the whole of the named network, whatever part of it a prediction saw. */
    public Measures(Data data, String name, Protocol protocol, int threads) {
        this.protocol = protocol;
        this.threads = threads;
        network = data.network(name);
        reference = data.reference(name, protocol);
        detectable = protocol.detectable(reference, network);
        curated = new Overlaps(reference.within(network.names()));
    }

    List<Source> sources() {
        return Stream.concat(network.sources().stream(), reference.sources().stream())
                .toList();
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

    /** Returns the fractions among the scores, under the names that tables give them. */
    public static Map<String, Double> named(Scores scores) {
        Map<String, Double> figures = new LinkedHashMap<>();
        figures.put("matched_f1", scores.matchedF1());
        figures.put("mmr", scores.mmr());
        figures.put("precision", scores.precision());
        figures.put("recall", scores.recall());
        figures.put("f1", scores.f1());
        figures.put("sn", scores.sn());
        figures.put("ppv", scores.ppv());
        figures.put("acc", scores.acc());
        figures.put("weighted_f1", scores.weightedF1());
        figures.put("subunit_precision", scores.subunitPrecision());
        figures.put("subunit_recall", scores.subunitRecall());
        return figures;
    }

    public Scores score(List<int[]> sets) {
        return Scores.of(sets, detectable, protocol);
    }

    public Map<String, Double> of(List<int[]> sets) {
        Scores scores = score(sets);
        Map<String, Double> figures = named(scores);
        figures.put("predicted", (double) scores.predicted());
        return figures;
    }

    Map<String, Double> of(ComplexList found) {
        return of(found.numbered(network.names()));
    }

    /** Adds the candidates before filtering, the model's own merit and the time. */
    Map<String, Double> of(Supplier<Prediction> predictor, BiConsumer<Prediction, Map<String, Double>> more) {
        long start = System.nanoTime();
        Prediction prediction = predictor.get();
        Fit fit = prediction.fit(); // the experiments are about the model, so its training is timed
        double seconds = (System.nanoTime() - start) / 1e9;
        Map<String, Double> figures = of(prediction.complexList());
        try (Workers workers = new Workers(threads)) {
            List<?> candidates =
                    switch (prediction.settings().calling()) {
                        case COHESION -> prediction.calls().cohesiveSets();
                        case TOP_Q -> TopQ.sets(fit, workers);
                        case MEMBERSHIPS -> prediction.calls().candidates();
                    };
            figures.put("candidates", (double) candidates.size());
            if (prediction.settings().calling() != Method.TOP_Q) {
                // The paper's calling rests on the model alone, as the default's hardly does.
                Network seen = prediction.network();
                ComplexList topQ = ComplexList.of("top-q", TopQ.denseSets(fit, seen.graph(), workers), seen.names());
                figures.put("top_q_f1", score(topQ.numbered(network.names())).f1());
            }
        }
        figures.put("edge_precision", edgePrecision(prediction));
        figures.put("seconds", seconds);
        more.accept(prediction, figures);
        return figures;
    }

    Map<String, Double> of(Supplier<Prediction> predictor) {
        return of(predictor, (prediction, figures) -> {});
    }

    /** Whether a curated complex holds both proteins. */
    private boolean together(int u, int v) {
        return Arrays.stream(curated.homes(u)).anyMatch(home -> Arrays.binarySearch(curated.homes(v), home) >= 0);
    }

    /** The average precision with which the model's cosine picks out the edges within curated complexes. */
    private double edgePrecision(Prediction prediction) {
        Network seen = prediction.network();
        int[] numbers =
                seen.names().list().stream().mapToInt(network.names()::find).toArray();
        List<Ranked.Case> edges = new ArrayList<>();
        Fit fit = prediction.fit();
        seen.forEachEdge((u, v, arc) -> edges.add(new Ranked.Case(fit.cosine(u, v), together(numbers[u], numbers[v]))));
        return new Ranked(edges).auprc();
    }

    /** Adds what completion did: the added edges, and the coherence of the list. */
    void describeAdded(Prediction prediction, Optional<ProteinTerms> terms, Map<String, Double> figures) {
        figures.put("added", (double) prediction.added().size());
        prediction.added().stream()
                .mapToInt(edge -> together(edge.first(), edge.second()) ? 1 : 0)
                .average()
                .ifPresent(share -> figures.put("added_in_complex", share));
        terms.map(some -> Coherence.of(prediction, some, null)).ifPresent(coherence -> {
            for (Ontology.Aspect domain : Ontology.Aspect.DOMAINS) {
                String name = "go_" + domain.code().toLowerCase(Locale.ROOT);
                figures.put(name, coherence.predicted(domain).mean());
                figures.put(name + "_random", coherence.predicted(domain).controlMean());
            }
        });
    }
}
