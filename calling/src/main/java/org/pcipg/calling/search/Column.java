package org.pcipg.calling.search;

import java.util.Arrays;
import org.pcipg.calling.study.Constants;
import org.pcipg.calling.study.Pool;
import org.pcipg.calling.study.Study;
import org.pcipg.graph.Graph;
import org.pcipg.graph.Ints;

/**
 * The entries of one column of the membership matrix that may be above zero.
 *
 * @param proteins a seed's, and then the outsiders that could belong to it
 * @param links for each pair among them, the places of its two ends and then its arc
 */
record Column(int[] proteins, int seedSize, int[] links) {
    /**
     * An outsider must touch two members, and a share of the seed's baits. Another bait needs the fewer, the more of the
     * study's baits the seed has, as so few baits seldom meet by chance. The scratch space is left at zero, as it was found.
     */
    static Column around(int[] seed, Study study, Pool pool, int[] scratch) {
        Graph graph = study.graph;
        int needed = Math.max(2, (int) Math.ceil(Constants.LEAST_TOUCHED * (seed.length - study.preysIn(seed))));
        int neededOfBait = (int) Math.max(1, Math.round(needed * (1 - Math.sqrt(pool.shareOfBaits(seed)))));
        Ints near = new Ints();
        for (int member : seed) {
            near.add(member);
            scratch[member] = needed;
        }
        for (int member : seed) {
            for (int arc = graph.start(member), end = graph.end(member); arc < end; arc++) {
                int other = graph.target(arc);
                if (++scratch[other] == (study.isPrey(other) ? needed : neededOfBait)) {
                    near.add(other);
                }
            }
        }
        for (int member : seed) {
            scratch[member] = 0;
            for (int arc = graph.start(member), end = graph.end(member); arc < end; arc++) {
                scratch[graph.target(arc)] = 0;
            }
        }
        int[] proteins = near.toArray();
        return new Column(proteins, seed.length, links(proteins, graph, scratch));
    }

    private static int[] links(int[] proteins, Graph graph, int[] places) {
        for (int i = 0; i < proteins.length; i++) {
            places[proteins[i]] = i + 1;
        }
        Ints links = new Ints();
        for (int i = 0; i < proteins.length; i++) {
            int u = proteins[i];
            for (int arc = graph.start(u), end = graph.end(u); arc < end && graph.target(arc) < u; arc++) {
                if (places[graph.target(arc)] > 0) {
                    links.add(i).add(places[graph.target(arc)] - 1).add(arc);
                }
            }
        }
        for (int protein : proteins) {
            places[protein] = 0;
        }
        return links.toArray();
    }

    /** By place, the mean weight of a protein's tested pairs with the seed's members. */
    double[] ties(float[] weights, Study study) {
        double[] ties = new double[proteins.length];
        for (int i = 0; i < links.length; i += 3) {
            ties[links[i]] += links[i + 1] < seedSize ? weights[links[i + 2]] : 0;
            ties[links[i + 1]] += links[i] < seedSize ? weights[links[i + 2]] : 0;
        }
        int baits = seedSize - study.preysIn(Arrays.copyOf(proteins, seedSize));
        for (int i = 0; i < ties.length; i++) {
            ties[i] /= Math.max(1, study.isPrey(proteins[i]) ? baits : seedSize - (i < seedSize ? 1 : 0));
        }
        return ties;
    }

    /** The mean over the seed's members of values by place. */
    double typical(double[] values) {
        double sum = 1e-6;
        for (int i = 0; i < seedSize; i++) {
            sum += values[i];
        }
        return sum / seedSize;
    }
}
