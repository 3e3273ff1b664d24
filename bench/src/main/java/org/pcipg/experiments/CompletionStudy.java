package org.pcipg.experiments;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pcipg.Pcipg;
import org.pcipg.annotation.Ontology;
import org.pcipg.annotation.ProteinTerms;
import org.pcipg.function.Coherence;
import org.pcipg.graph.Graph;
import org.pcipg.io.Source;
import org.pcipg.model.Completion;
import org.pcipg.model.Fit;
import org.pcipg.parallel.Workers;
import org.pcipg.run.Prediction;

/** Training with no added edges, with the model's own, and with as many that chance or topology chose. */
final class CompletionStudy {
    /** The sweep may double the edges, so that the quantile has more say than under the usual cap. */
    private static final double SWEEP_CAP = 1;

    private static final List<Double> SWEEP = List.of(0.5, 0.9, 0.99);

    private final Subject subject;
    private final Optional<ProteinTerms> terms;

    /** The first training under each seed, which every condition starts from. */
    private final Map<Integer, Fit> fits = new HashMap<>();

    private interface Chooser {
        List<Completion.Edge> edges(List<Completion.Edge> guided, int seed);
    }

    CompletionStudy(Subject subject) {
        this.subject = subject;
        terms = subject.data.terms(subject.name);
    }

    void addTrials() {
        Graph graph = subject.network.graph();
        Chooser own = (guided, seed) -> guided;
        add("none", null, own);
        add("random", Completion.DEFAULT, (guided, seed) -> NewEdges.random(graph, guided.size(), seed));
        add("Adamic–Adar", Completion.DEFAULT, (guided, seed) -> NewEdges.adamicAdar(graph, guided.size()));
        add("embedding", Completion.DEFAULT, own);
        SWEEP.forEach(q -> add("embedding, quantile " + q, new Completion(q, SWEEP_CAP), own));
    }

    private void add(String condition, @Nullable Completion completion, Chooser chooser) {
        List<Source> inputs = terms.map(ProteinTerms::sources).orElse(List.of());
        subject.add(condition, inputs, (pcipg, seed) -> {
            List<Completion.Edge> added =
                    completion == null ? List.of() : chooser.edges(guided(completion, pcipg, seed), seed);
            return subject.measures.of(() -> pcipg.predict(subject.network, subject.chains, added), this::describe);
        });
    }

    private List<Completion.Edge> guided(Completion completion, Pcipg pcipg, int seed) {
        Fit fit = fits.computeIfAbsent(seed, key -> pcipg.fit(subject.network, subject.chains));
        try (Workers workers = new Workers(subject.threads)) {
            return completion.edges(subject.network, fit, workers);
        }
    }

    private void describe(Prediction prediction, Map<String, Double> figures) {
        figures.put("added", (double) prediction.added().size());
        prediction.added().stream()
                .mapToInt(edge -> subject.measures.together(edge.first(), edge.second()) ? 1 : 0)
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
