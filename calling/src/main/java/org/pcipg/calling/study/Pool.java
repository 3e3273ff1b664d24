package org.pcipg.calling.study;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.SplittableRandom;
import org.pcipg.graph.Graph;
import org.pcipg.network.Network;

/**
 * Where a study's preys came from. The pool has the table's proteins and those that it missed, whose number follows from
 * how many were seen once and twice (Chao 1984). As far as the table has seen its pool, a protein comes down by chance as
 * often as it did there. For the rest, all of the pool's proteins are alike. So in a whole interactome a hub stays a hub,
 * while six baits that agree on eight preys are no accident.
 */
public final class Pool {
    public final Study study;
    private final int size;

    /** The chance that a draw is from the table's own preys. */
    private final double own;

    /** The share of the table's proteins that were only preys. */
    private final double focus;

    /** By vertex: how many preys it had, and its chance of being any one prey. A pair without a bait counts half each way. */
    private final double[] draws;

    private final double[] chances;

    private Pool(Study study, int size, double own, double focus) {
        this.focus = focus;
        this.study = study;
        this.size = size;
        this.own = own;
        Graph graph = study.graph;
        draws = new double[graph.size()];
        chances = new double[graph.size()];
        for (int v = 0; v < graph.size(); v++) {
            for (int arc = graph.start(v), end = graph.end(v); arc < end; arc++) {
                draws[v] += (1 + direction(v, arc)) / 2.0;
            }
            chances[v] = own * (graph.degree(v) - draws[v]) / (1e-9 + graph.arcCount() / 2.0) + (1 - own) / size;
        }
    }

    public static Pool of(Study study) {
        int proteins = study.graph.size();
        int[] seen = new int[3];
        for (int v = 0; v < proteins; v++) {
            seen[study.graph.degree(v) < 3 ? study.graph.degree(v) : 0]++;
        }
        double focus = 1 - (double) study.baits / proteins;
        double missed = seen[1] * (seen[1] - 1.0) / (2 * seen[2] + 2)
                + Constants.PROTEOME * Math.pow(focus, 3) / Math.max(1, study.baits);
        int size = proteins + (int) Math.min(Network.MAX_PROTEINS, missed);
        return new Pool(study, size, (double) proteins / size, focus);
    }

    private int direction(int source, int arc) {
        return study.isPrey(source) ? -1 : study.isPrey(study.graph.target(arc)) ? 1 : study.direction(arc);
    }

    /** The share of the study's baits that a set holds. It is near 0 unless the study has few baits and many preys. */
    public double shareOfBaits(int[] set) {
        return focus * (set.length - study.preysIn(set)) / study.baits;
    }

    /** How often a pair is expected by chance. */
    public double expected(int u, int v) {
        return draws[u] * chances[v] + draws[v] * chances[u];
    }

    /** How many pairs within a set are expected by chance. */
    public double expectedIn(int[] set) {
        double drawn = 0;
        double chance = 0;
        double selves = 0;
        for (int v : set) {
            drawn += draws[v];
            chance += chances[v];
            selves += draws[v] * chances[v];
        }
        return drawn * chance - selves;
    }

    /** Returns a decoy, in which every bait draws as many preys again, at the same strengths. */
    public Pool redrawn(long seed) {
        return new Pool(new Deal(seed).study(), size, own, focus);
    }

    private final class Deal {
        private final Graph graph = study.graph;
        private final SplittableRandom random;

        /** The real pairs, each as its arc from the bait. */
        private final boolean[] fromBait = new boolean[graph.arcCount()];

        /** The table's preys, of which the first {@link #left} are still to be dealt. */
        private final int[] deck = new int[fromBait.length / 2];

        private int left;

        /** The vertices of the proteins that the table missed. Each stands for a random protein before other evidence. */
        private final Map<Integer, Integer> newcomers = new HashMap<>();

        /** By vertex, the baits that have drawn it, as a chain through the pairs, which are numbered from 1. */
        private final int[] lastPair = new int[graph.size() + deck.length];

        private final int[] earlierPair = new int[deck.length + 1];
        private final int[] baits = new int[deck.length + 1];
        private int pairs;

        /** By vertex, the last bait that could not draw it, from 1. */
        private final int[] barred = new int[lastPair.length];

        private final Findings found = new Findings();

        Deal(long seed) {
            random = new SplittableRandom(seed);
            int[] reverse = graph.reverseArcs();
            for (int u = 0; u < graph.size(); u++) {
                for (int arc = graph.start(u), end = graph.end(u); arc < end && graph.target(arc) < u; arc++) {
                    int direction = direction(u, arc);
                    int forward = direction > 0 || (direction == 0 && random.nextBoolean()) ? arc : reverse[arc];
                    fromBait[forward] = true;
                    deck[left++] = graph.target(forward);
                }
            }
        }

        Study study() {
            for (int bait = 0; bait < graph.size(); bait++) {
                barred[bait] = bait + 1;
                for (int pair = lastPair[bait]; pair > 0; pair = earlierPair[pair]) {
                    barred[baits[pair]] = bait + 1;
                }
                for (int arc = graph.start(bait), end = graph.end(bait); arc < end; arc++) {
                    if (fromBait[arc] && !draw(bait, arc)) {
                        draw(bait, arc); // trying for longer would make a dense table's decoy the table itself
                    }
                }
            }
            int[] proteins = new int[graph.size() + newcomers.size()];
            Arrays.setAll(proteins, v -> study.protein(v < graph.size() ? v : random.nextInt(graph.size())));
            return found.study(proteins, 1, false);
        }

        /** Draws a prey in place of an arc's, and fails if the bait is that protein or has it already. */
        private boolean draw(int bait, int arc) {
            int place = random.nextDouble() < own ? random.nextInt(left) : -1;
            int prey = place >= 0 ? deck[place] : random.nextInt(size);
            if (prey >= graph.size()) {
                prey = newcomers.computeIfAbsent(prey, missed -> graph.size() + newcomers.size());
            }
            if (barred[prey] == bait + 1) {
                return false;
            }
            if (place >= 0) {
                deck[place] = deck[--left];
            }
            barred[prey] = bait + 1;
            baits[++pairs] = bait;
            earlierPair[pairs] = lastPair[prey];
            lastPair[prey] = pairs;
            found.add(bait, prey, study.measured.weights[arc], study.pulledDown(arc));
            return true;
        }
    }
}
