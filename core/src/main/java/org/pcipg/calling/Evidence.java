package org.pcipg.calling;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.pcipg.annotation.Annotations;
import org.pcipg.model.Fit;
import org.pcipg.network.Network;
import org.pcipg.parallel.Workers;

/** All that calling knows about a network before any coefficient is applied. */
public final class Evidence {
    private final Network network;
    private final Features edges;
    private final boolean annotated;
    private final Fit fit;
    final TermVectors terms;

    /** The edges by their relative strengths. */
    final WeightedGraph measured;

    public Evidence(Network network, Fit fit, Annotations annotations, Workers workers) {
        if (!annotations.isEmpty() && annotations.terms().size() != network.size()) {
            throw new IllegalArgumentException("the annotations were read for another network");
        }
        this.network = network;
        this.fit = fit;
        annotated = !annotations.isEmpty();
        terms = new TermVectors(annotations, network.size());
        measured = new WeightedGraph(network.graph(), network.relativeStrengths());
        edges = EdgeFeatures.of(measured, fit, terms, workers);
    }

    private Evidence(Evidence other, Features edges) {
        network = other.network;
        fit = other.fit;
        terms = new TermVectors(Annotations.NONE, network.size());
        measured = other.measured;
        annotated = false;
        this.edges = edges;
    }

    public Evidence withoutAnnotations() {
        float[] unknown = new float[network.graph().arcCount()];
        Arrays.fill(unknown, Float.NaN);
        Map<String, float[]> columns = new HashMap<>(edges.columns());
        EdgeFeatures.ANNOTATED.forEach(name -> columns.put(name, unknown));
        return new Evidence(this, new Features(columns));
    }

    public boolean annotated() {
        return annotated;
    }

    public Fit fit() {
        return fit;
    }

    public Network network() {
        return network;
    }

    /** The features of the edges, by arc. */
    public Features edges() {
        return edges;
    }
}
