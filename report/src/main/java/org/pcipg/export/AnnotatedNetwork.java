package org.pcipg.export;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.io.files.Field;
import org.pcipg.io.files.Fields;
import org.pcipg.network.Identifiers;
import org.pcipg.network.Names;
import org.pcipg.network.complexes.Overlaps;
import org.pcipg.run.Prediction;
import org.pcipg.run.store.Edge;
import org.pcipg.view.Listed;

/** The network with the results as attributes. */
final class AnnotatedNetwork {
    /** A protein takes its complex's name, confidence and status, and its role, from the best that it is in. */
    private record Node(
            String name,
            String identifier,
            String complex,
            String complexName,
            double confidence,
            String status,
            String role,
            String complexes,
            String gene) {}

    /** A measured or a predicted pair. Its {@code complex} is the best that has both ends. */
    record Link(int source, int target, Fields row) {
        boolean inAComplex() {
            return row.get("complex") != null;
        }

        /** Takes the ends' names from the row, and returns the rest. */
        Fields attributes() {
            return row.without(ENDS);
        }
    }

    private static final String[] ENDS = {"protein_a", "protein_b", "gene_a", "gene_b"};

    private final Prediction prediction;
    private final Names names;
    private final List<Listed> complexes;
    private final List<String> ids;
    private final Overlaps listed;

    AnnotatedNetwork(Prediction prediction, List<Listed> complexes) {
        this.prediction = prediction;
        this.complexes = complexes;
        names = prediction.network().names();
        ids = complexes.stream().map(Listed::id).toList();
        listed = new Overlaps(complexes.stream().map(Listed::proteins).toList());
    }

    /** Returns each attribute's type, {@code string} or {@code double}, which GraphML and CX2 spell alike. */
    static Fields nodeTypes() {
        return types(Node.class);
    }

    static Fields edgeTypes() {
        return types(Edge.class).without(ENDS).after("model_cosine", "complex", "string");
    }

    private static Fields types(Class<? extends Record> row) {
        Fields types = new Fields();
        Field.of(row).forEach(field -> types.with(field.name(), field.type() == double.class ? "double" : "string"));
        return types;
    }

    boolean inAComplex(int protein) {
        return listed.homes(protein).length > 0;
    }

    Fields node(int protein) {
        String name = names.get(protein);
        String identity = names.aliases().get(protein).identity();
        String identifier = Identifiers.isOne(identity) ? identity : "";
        if (!inAComplex(protein)) {
            return Fields.of(new Node(name, identifier, "", "", Double.NaN, "", "", "", names.gene(protein)));
        }
        Listed best = complexes.get(listed.homes(protein)[0]);
        String role = best.roles().getOrDefault(name, "");
        String all = IntStream.of(listed.homes(protein)).mapToObj(ids::get).collect(joining(" "));
        double confidence = best.complex().confidence();
        return Fields.of(new Node(
                name, identifier, best.id(), best.name(), confidence, best.status(), role, all, names.gene(protein)));
    }

    Stream<Link> edges() {
        return Edge.of(prediction).map(edge -> {
            int u = names.find(edge.proteinA());
            int v = names.find(edge.proteinB());
            String shared = IntStream.of(listed.homes(u))
                    .filter(home -> Arrays.binarySearch(listed.homes(v), home) >= 0)
                    .mapToObj(ids::get)
                    .findFirst()
                    .orElse("");
            return new Link(u, v, Fields.of(edge).after("model_cosine", "complex", shared));
        });
    }
}
