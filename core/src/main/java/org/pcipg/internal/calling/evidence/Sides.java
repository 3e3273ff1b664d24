package org.pcipg.internal.calling.evidence;

import java.util.BitSet;
import org.pcipg.internal.base.graph.Graph;

/**
 * The baits of a table that does not name them. If no bait is ever a prey, every pair joins two sides, and there is not one
 * triangle to tell a complex by. In each connected piece, the smaller side is then taken for the baits.
 */
final class Sides {
    private Sides() {}

    /** Returns the preys, or nothing if the graph has no two sides. */
    static BitSet preys(Graph graph) {
        BitSet preys = new BitSet();
        byte[] sides = new byte[graph.size()];
        int[] queue = new int[graph.size()];
        for (int root = 0; root < sides.length; root++) {
            if (sides[root] != 0) {
                continue;
            }
            sides[root] = 1;
            queue[0] = root;
            int count = 1;
            int balance = 0;
            for (int i = 0; i < count; i++) {
                int u = queue[i];
                balance += sides[u];
                for (int arc = graph.start(u); arc < graph.end(u); arc++) {
                    int v = graph.target(arc);
                    if (sides[v] == sides[u]) {
                        return new BitSet();
                    }
                    if (sides[v] == 0) {
                        sides[v] = (byte) -sides[u];
                        queue[count++] = v;
                    }
                }
            }
            for (int i = 0; i < count; i++) {
                preys.set(queue[i], (sides[queue[i]] > 0) == (balance > 0));
            }
        }
        return preys;
    }
}
