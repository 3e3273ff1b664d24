package org.pcipg.internal.calling.evidence;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.pcipg.internal.base.graph.Graph;
import org.pcipg.network.Network;

/**
 * The noise in a table that scores all pairs, or a great many. Their being listed says nothing, so only the strongest count:
 * as many as stand out from the bulk's tail, or as many as form cliques, whichever is more.
 */
final class Background {
    /** So many proteins, all strongly tied, may well be one complex. */
    static final int FEW_PROTEINS = 20;

    /** So many, all tied and without strengths, are no complex, and say nothing of any. */
    private static final int TOO_MANY_FOR_ONE = 500;

    private static final NormalDistribution NORMAL = NormalDistribution.of(0, 1);

    /** The weakest pair that stands out has one chance in so many of being noise. */
    private static final double CAUTION = 5;

    /** Chance closes a triangle or two among the strongest pairs, but not this many paths more than it leaves open. */
    private static final int FEWEST_CLOSED = 12;

    private final Network network;
    private final double pairs;

    /** The listed pairs by rising strength, each as the bits of its strength and then its arc. */
    private final long[] sorted;

    private Background(Network network) {
        this.network = network;
        pairs = network.size() * (network.size() - 1.0) / 2;
        LongStream.Builder edges = LongStream.builder();
        network.forEachEdge((u, v, arc) -> edges.add((long) Float.floatToIntBits(network.strength(arc)) << 32 | arc));
        sorted = edges.build().sorted().toArray();
    }

    /** Returns the strength at and below which a network's pairs are noise, or 0 if all of them count. */
    static float ceiling(Network network) {
        double degree = 2.0 * network.edgeCount() / network.size();
        double density = degree / (network.size() - 1);
        boolean complete = density >= 0.9;
        if (!network.weighted()) {
            return complete && network.size() > TOO_MANY_FOR_ONE ? 1 : 0;
        }
        if (!(complete || degree >= 60 || (degree >= 12 && density >= 0.25))) {
            return 0;
        }
        Background table = new Background(network);
        float weakest = table.at(network.edgeCount());
        float strongest = table.at(1);
        boolean oneComplex = network.size() <= FEW_PROTEINS && 2 * weakest >= strongest;
        boolean mostlyWeak = 2 * table.at(1 + network.edgeCount() / 2) < strongest;
        if (oneComplex || !(complete || mostlyWeak)) {
            return 0;
        }
        int signal = table.atWidestGap(Math.max(table.standingOut(), table.inCliques()));
        float ceiling = table.at(1 + signal);
        // A sparser table was thresholded by its maker, and is cut again only where much stands out, or a little by
        // far.
        boolean clear = signal >= network.size() || (signal > 0 && table.at(1 + signal / 2) > 1.25 * ceiling);
        return density >= 0.25 || clear ? ceiling : 0;
    }

    /** The strength of the pair of a rank, from 1 for the strongest. */
    private float at(int rank) {
        return Float.intBitsToFloat((int) (sorted[sorted.length - rank] >>> 32));
    }

    /**
     * Returns the count of strongest pairs that most exceeds a multiple of the noise expected among them. The bulk's tail is
     * extrapolated as a half-normal one, which fits the sizes of chance correlations and is cautious for most other noise. It
     * is measured at several depths, as a depth that lies within the signal shows nothing.
     */
    private int standingOut() {
        int best = 0;
        double mostExcess = 0;
        int shallowest = sorted.length * 3 / 4;
        for (int lower = shallowest; lower >= Math.max(4, Math.min(shallowest / 2, 5 * network.size())); lower /= 2) {
            int upper = lower * 2 / 3;
            double base = deviate(upper);
            double spread = (at(upper) - at(lower)) / (base - deviate(lower));
            for (int rank = 1; at(rank) > at(upper); rank++) {
                if (at(rank) > at(rank + 1)) {
                    double noise = 2 * pairs * NORMAL.survivalProbability(base + (at(rank) - at(upper)) / spread);
                    best = rank - CAUTION * noise > mostExcess ? rank : best;
                    mostExcess = Math.max(mostExcess, rank - CAUTION * noise);
                }
            }
        }
        return best;
    }

    /** Gives up as many as the last fifth of a count, so that it ends at a gap. A few lucky pairs trail any clear signal. */
    private int atWidestGap(int count) {
        return IntStream.rangeClosed(Math.max(1, count - count / 5), count)
                .boxed()
                .max(Comparator.comparingDouble(rank -> at(rank) - at(rank + 1)))
                .orElse(0);
    }

    /** The share of all pairs at or above a rank, as a half-normal deviate. */
    private double deviate(int rank) {
        return NORMAL.inverseSurvivalProbability(rank / pairs / 2);
    }

    /** Returns the count of strongest pairs among which paths of two most often close a triangle rather than stay open. */
    private int inCliques() {
        Graph graph = network.graph();
        List<Set<Integer>> partners =
                Stream.<Set<Integer>>generate(HashSet::new).limit(graph.size()).toList();
        int[] reverse = graph.reverseArcs();
        long balance = 0;
        long highest = FEWEST_CLOSED - 1;
        int best = 0;
        for (int rank = 1; rank < Math.min(sorted.length, Math.min(pairs / 4, 20 * graph.size())); rank++) {
            int arc = (int) sorted[sorted.length - rank];
            Set<Integer> first = partners.get(graph.target(reverse[arc]));
            Set<Integer> second = partners.get(graph.target(arc));
            long shared = first.size() < second.size()
                    ? first.stream().filter(second::contains).count()
                    : second.stream().filter(first::contains).count();
            // Each shared partner closes three paths, of which one was counted as open and two are counted so here.
            balance += 6 * shared - first.size() - second.size();
            first.add(graph.target(arc));
            second.add(graph.target(reverse[arc]));
            if (balance > highest && at(rank) > at(rank + 1)) {
                highest = balance;
                best = rank;
            }
        }
        return best;
    }
}
