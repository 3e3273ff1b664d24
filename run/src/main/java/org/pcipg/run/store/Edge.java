package org.pcipg.run.store;

import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.contacts.ContactMap;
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
                        .mapToObj(arc -> row(run, u, graph.target(arc), arc, modelCosine(run, u, graph.target(arc)))));
        Stream<Edge> touching = run.grounds().contacts().likely().stream()
                .filter(contact -> graph.arc(contact.first(), contact.second()) < 0)
                .map(contact -> row(run, contact.first(), contact.second(), -1, Double.NaN));
        Stream<Edge> added = run.added().stream()
                .filter(e -> !run.grounds().contacts().touch(e.first(), e.second()))
                .map(e -> row(run, e.first(), e.second(), -1, e.cosine()));
        return Stream.concat(measured, Stream.concat(touching, added));
    }

    private static double modelCosine(Prediction run, int u, int v) {
        return run.model().ifKnown().map(fit -> fit.cosine(u, v)).orElse(Double.NaN);
    }

    /** The arc is -1 for a pair that was not measured. */
    private static Edge row(Prediction run, int u, int v, int arc, double cosine) {
        Network network = run.network();
        Names names = network.names();
        boolean measured = arc >= 0;
        boolean first = measured && network.pulledDown(arc);
        boolean directed = measured && network.directed();
        boolean second = directed && network.pulledDown(network.graph().arc(v, u));
        Optional<ContactMap.Contact> contact = run.grounds().contacts().between(u, v);
        return new Edge(
                names.get(u),
                names.get(v),
                run.origin(u, v),
                measured ? network.strength(arc) : Double.NaN,
                measured ? run.calls().probabilities()[arc] : Double.NaN,
                measured ? run.calls().weights()[arc] : Double.NaN,
                cosine,
                first ? (second ? "both" : "a") : second ? "b" : "",
                names.gene(u),
                names.gene(v),
                String.join("; ", run.support(u, v)),
                contact.isPresent() ? contact.get().chance() : Double.NaN);
    }
}
