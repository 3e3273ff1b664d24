package org.pcipg.internal.calling.evidence;

import org.pcipg.internal.base.graph.Graph;
import org.pcipg.internal.base.parallel.Workers;
import org.pcipg.model.Fit;

/** How alike the neural model finds an edge's two ends. */
public record ModelLikeness(Fit fit) implements Evidence {
    public static final String NAME = "model";

    @Override
    public boolean mixes() {
        return false;
    }

    @Override
    public String name() {
        return NAME;
    }

    /** The model has learned the measured edges, so a decoy's edge keeps the likeness of the one that it was made from. */
    @Override
    public Features ofEdges(Interactions pairs, Workers workers) {
        Graph measured = pairs.network().graph();
        int[] reverse = measured.reverseArcs();
        int[] origins = pairs.origins();
        return Features.of(
                "model_cosine",
                WeightedGraph.onEdges(
                        pairs.graph(),
                        workers,
                        (u, v, arc) ->
                                fit.cosine(measured.target(origins[arc]), measured.target(reverse[origins[arc]]))));
    }
}
