package org.pcipg.calling;

import java.util.Arrays;
import org.pcipg.graph.Graph;

/**
 * How a set of proteins hangs together.
 *
 * @param inside the weight of the edges among them
 * @param boundary the weight of the edges that leave them
 */
public record Cohesion(int size, int edges, double inside, double boundary) {
    public static Cohesion of(Graph graph, float[] weights, int[] members) {
        int arcs = 0;
        double inside = 0;
        double boundary = 0;
        for (int v : members) {
            for (int arc = graph.start(v); arc < graph.end(v); arc++) {
                if (Arrays.binarySearch(members, graph.target(arc)) >= 0) {
                    arcs++;
                    inside += weights[arc];
                } else {
                    boundary += weights[arc];
                }
            }
        }
        return new Cohesion(members.length, arcs / 2, inside / 2, boundary);
    }

    /** The share of pairs that interact: the paper's internal connectivity ratio R (§4.17). */
    public double density() {
        return 2.0 * edges / (size * (size - 1.0));
    }
}
