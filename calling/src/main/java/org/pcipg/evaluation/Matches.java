package org.pcipg.evaluation;

import java.util.LinkedHashSet;
import java.util.Set;
import org.jgrapht.alg.matching.HopcroftKarpMaximumCardinalityBipartiteMatching;
import org.jgrapht.alg.matching.MaximumWeightBipartiteMatching;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleWeightedGraph;

/** Which predictions match which reference complexes, and the best ways to pair them off one to one. */
final class Matches {
    private final SimpleWeightedGraph<Integer, DefaultWeightedEdge> graph =
            new SimpleWeightedGraph<>(DefaultWeightedEdge.class);
    private final Set<Integer> predicted = new LinkedHashSet<>();

    /** Numbered from -1 downward, apart from the predictions. */
    private final Set<Integer> reference = new LinkedHashSet<>();

    void add(int prediction, int complex, double affinity) {
        predicted.add(prediction);
        reference.add(~complex);
        org.jgrapht.Graphs.addEdgeWithVertices(graph, prediction, ~complex, affinity);
    }

    int predictedCount() {
        return predicted.size();
    }

    int referenceCount() {
        return reference.size();
    }

    int largest() {
        return new HopcroftKarpMaximumCardinalityBipartiteMatching<>(graph, reference, predicted)
                .getMatching()
                .getEdges()
                .size();
    }

    double heaviest() {
        return new MaximumWeightBipartiteMatching<>(graph, reference, predicted)
                .getMatching()
                .getWeight();
    }
}
