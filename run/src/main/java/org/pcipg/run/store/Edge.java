package org.pcipg.run.store;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.graph.Graph;
import org.pcipg.network.Names;
import org.pcipg.network.Network;
import org.pcipg.run.Prediction;

/**
 * A row of {@code edges.tsv}. A pair that was not measured has only its cosine, or its chance of touching.
 *
 * @param modelCosine NaN until the neural model is trained
 * @param bait which end brought the other down: {@code a}, {@code b}, {@code both}, or nothing if that is not known
 * @param support the files that speak for the pair
 * @param contact the chance that its proteins touch; NaN if it was never folded or cross-linked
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
        String geneB,
        String support,
        double contact) {
    /** Returns the measured pairs and then the predicted ones, each made only when it is reached. */
    public static Stream<Edge> of(Prediction run) {
        Graph graph = run.network().graph();
        Stream<Edge> measured = IntStream.range(0, graph.size())
                .boxed()
                .flatMap(u -> IntStream.range(graph.start(u), graph.end(u))
                        .filter(arc -> u < graph.target(arc))
                        .mapToObj(arc -> measured(run, u, graph.target(arc), arc)));
        Stream<Edge> touching = run.grounds().contacts().likely().stream()
                .filter(contact -> graph.arc(contact.first(), contact.second()) < 0)
                .map(contact -> unmeasured(run, contact.first(), contact.second(), Double.NaN));
        Stream<Edge> added = run.added().stream()
                .filter(e -> !run.grounds().contacts().touch(e.first(), e.second()))
                .map(e -> unmeasured(run, e.first(), e.second(), e.cosine()));
        return Stream.concat(measured, Stream.concat(touching, added));
    }

    private static Edge unmeasured(Prediction run, int u, int v, double cosine) {
        Names names = run.network().names();
        double none = Double.NaN;
        return new Edge(
                names.get(u),
                names.get(v),
                run.origin(u, v),
                none,
                none,
                none,
                cosine,
                "",
                names.gene(u),
                names.gene(v),
                String.join("; ", run.support(u, v)),
                contact(run, u, v));
    }

    private static double contact(Prediction run, int u, int v) {
        return run.grounds()
                .contacts()
                .between(u, v)
                .map(contact -> (double) contact.chance())
                .orElse(Double.NaN);
    }

    private static Edge measured(Prediction run, int u, int v, int arc) {
        Network network = run.network();
        boolean second =
                network.directed() && network.pulledDown(network.graph().arc(v, u));
        return new Edge(
                network.names().get(u),
                network.names().get(v),
                run.origin(u, v),
                network.strength(arc),
                run.calls().probabilities()[arc],
                run.calls().weights()[arc],
                run.model().ifKnown().map(fit -> fit.cosine(u, v)).orElse(Double.NaN),
                network.pulledDown(arc) ? (second ? "both" : "a") : second ? "b" : "",
                network.names().gene(u),
                network.names().gene(v),
                String.join("; ", run.support(u, v)),
                contact(run, u, v));
    }
}
