package org.pcipg.export;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.graph.Graph;
import org.pcipg.network.Identifiers;
import org.pcipg.network.Names;
import org.pcipg.network.Overlaps;
import org.pcipg.run.Complex;
import org.pcipg.run.Prediction;

/** The network with the results as attributes. A protein takes its name, confidence and status from its best complex. */
final class AnnotatedNetwork {
    static final List<Column> NODE_COLUMNS = List.of(
            Column.text("name"),
            Column.text("identifier"),
            Column.text("complex"),
            Column.text("complex_name"),
            Column.number("confidence"),
            Column.text("status"),
            Column.text("role"),
            Column.text("complexes"));
    static final List<Column> EDGE_COLUMNS = List.of(
            Column.text("origin"),
            Column.number("strength"),
            Column.number("probability"),
            Column.number("weight"),
            Column.number("model_cosine"),
            Column.text("complex"));

    /** A measured or a predicted pair. */
    record Edge(int source, int target, Fields attributes) {}

    private final Prediction prediction;
    private final List<Listed> complexes;

    /** By protein, the places in the list of the complexes that it is in, ascending. */
    private final int[][] homes;

    AnnotatedNetwork(Prediction prediction, List<Listed> complexes) {
        this.prediction = prediction;
        this.complexes = complexes;
        Overlaps overlaps =
                new Overlaps(complexes.stream().map(Listed::proteins).toList());
        homes = IntStream.range(0, prediction.network().size())
                .mapToObj(protein -> overlaps.with(new int[] {protein}).stream()
                        .mapToInt(Overlaps.Overlap::index)
                        .toArray())
                .toArray(int[][]::new);
    }

    boolean inAComplex(int protein) {
        return homes[protein].length > 0;
    }

    Fields node(int protein) {
        Names names = prediction.network().names();
        String identity = names.identities().get(protein);
        Fields node = new Fields()
                .with("name", names.get(protein))
                .with("identifier", Identifiers.isOne(identity) ? identity : "");
        if (!inAComplex(protein)) {
            return node;
        }
        Listed best = complexes.get(homes[protein][0]);
        return node.with("complex", best.id())
                .with("complex_name", best.name())
                .rounded("confidence", best.complex().confidence())
                .with("status", best.status())
                .with("role", best.roles().get(names.get(protein)))
                .with(
                        "complexes",
                        Arrays.stream(homes[protein]).mapToObj(Complex::id).collect(joining(" ")));
    }

    /** Returns the measured edges and then the predicted ones, each made only when it is reached. */
    Stream<Edge> edges() {
        Graph graph = prediction.network().graph();
        return Stream.concat(
                IntStream.range(0, graph.size())
                        .boxed()
                        .flatMap(u -> IntStream.range(graph.start(u), graph.end(u))
                                .filter(arc -> u < graph.target(arc))
                                .mapToObj(arc -> edge(u, graph.target(arc), measured(arc)))),
                prediction.added().stream()
                        .map(added -> edge(added.first(), added.second(), new Fields().with("origin", "predicted"))));
    }

    private Fields measured(int arc) {
        return new Fields()
                .with("origin", "measured")
                .rounded("strength", prediction.network().strength(arc))
                .rounded("probability", prediction.calls().probabilities()[arc])
                .rounded("weight", prediction.calls().weights()[arc]);
    }

    private Edge edge(int u, int v, Fields attributes) {
        attributes.rounded("model_cosine", prediction.model().cosine(u, v));
        Arrays.stream(homes[u])
                .filter(home -> Arrays.binarySearch(homes[v], home) >= 0)
                .findFirst()
                .ifPresent(home -> attributes.with("complex", Complex.id(home)));
        return new Edge(u, v, attributes);
    }
}
