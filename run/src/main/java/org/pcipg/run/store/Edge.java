package org.pcipg.run.store;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.graph.Graph;
import org.pcipg.network.Names;
import org.pcipg.network.Network;
import org.pcipg.run.Prediction;

/**
 * A row of {@code edges.tsv}. A predicted pair has only its cosine.
 *
 * @param modelCosine NaN until the neural model is trained
 * @param bait which end brought the other down: {@code a}, {@code b}, {@code both}, or nothing if that is not known
 */
public record Edge(
        String proteinA,
        String proteinB,
        String origin,
        double strength,
        double probability,
        double weight,
        double modelCosine,
        String bait,
        String geneA,
        String geneB) {
    /** Returns the measured pairs and then the predicted ones, each made only when it is reached. */
    public static Stream<Edge> of(Prediction run) {
        Graph graph = run.network().graph();
        Stream<Edge> measured = IntStream.range(0, graph.size())
                .boxed()
                .flatMap(u -> IntStream.range(graph.start(u), graph.end(u))
                        .filter(arc -> u < graph.target(arc))
                        .mapToObj(arc -> measured(run, u, graph.target(arc), arc)));
        Names names = run.network().names();
        double none = Double.NaN;
        return Stream.concat(
                measured,
                run.added().stream()
                        .map(e -> new Edge(
                                names.get(e.first()),
                                names.get(e.second()),
                                "predicted",
                                none,
                                none,
                                none,
                                e.cosine(),
                                "",
                                names.gene(e.first()),
                                names.gene(e.second()))));
    }

    private static Edge measured(Prediction run, int u, int v, int arc) {
        Network network = run.network();
        boolean second =
                network.directed() && network.pulledDown(network.graph().arc(v, u));
        return new Edge(
                network.names().get(u),
                network.names().get(v),
                "measured",
                network.strength(arc),
                run.calls().probabilities()[arc],
                run.calls().weights()[arc],
                run.model().ifKnown().map(fit -> fit.cosine(u, v)).orElse(Double.NaN),
                network.pulledDown(arc) ? (second ? "both" : "a") : second ? "b" : "",
                network.names().gene(u),
                network.names().gene(v));
    }
}
