package org.pcipg.comparison;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pcipg.internal.base.graph.Graph;
import org.pcipg.internal.input.complexes.Overlaps;
import org.pcipg.network.Network;

/**
 * The pairs of one network that a second could have shown, each with the chance that it would. That chance is what
 * pairs of the same kind had, so a shallower network, or a weak or lonely pair, surprises nobody.
 */
final class Trials {
    /** A pair is there again if it has this share of its strength, each relative to its own network. */
    private static final double FADED = 0.25;

    /** Kinds of pair differ in the partners that their ends share: none, 1 or 2, up to 7, or more. */
    private static final int[] SUPPORT = {0, 1, 1, 2, 2, 2, 2, 2, 3};

    private static final int KINDS_PER_PLACE = 2 * 3 * 4;

    /** A rare kind is drawn towards all the pairs of its place, as if it had so many more. */
    private static final int BORROWED = 20;

    /** A protein with so many pairs outside the complexes shows whether proteins go missing. */
    private static final int WITNESS_PAIRS = 3;

    /** They hardly ever do if at most this share of such proteins did. */
    private static final double HARDLY_EVER = 0.02;

    /** Where a pair lies. A list favours the pairs of its own network, so the two lists are kept apart. */
    enum Place {
        OWN_COMPLEX,
        OTHER_COMPLEX,
        OUTSIDE
    }

    /**
     * A pair that could have been seen again. An end is twice its protein's number, plus one if it was the bait: a
     * protein can fail in either role.
     */
    record Trial(int first, int second, Place place, int kind, boolean again) {}

    private final Network from;
    private final Network to;
    private final int[] there;
    private final BitSet findable;
    private final float[] before;
    private final float[] after;

    /** The second network's baits; none unless it names the bait of every pair. */
    private final BitSet baits;

    private final @Nullable Trial[] byArc;
    private final List<Trial> all = new ArrayList<>();
    private final double[] chances = new double[Place.values().length * KINDS_PER_PLACE];

    /** The complexes are those that were found in the first network, and all that are compared. */
    Trials(Network from, Network to, Overlaps own, Overlaps compared) {
        this.from = from;
        this.to = to;
        there = from.names().list().stream().mapToInt(to.names()::find).toArray();
        before = from.relativeStrengths();
        after = to.relativeStrengths();
        baits = baits(to);
        findable = findable(compared);
        byArc = new Trial[from.graph().arcCount()];
        from.forEachEdge((u, v, arc) -> {
            Place place = together(own, u, v)
                    ? Place.OWN_COMPLEX
                    : together(compared, u, v) ? Place.OTHER_COMPLEX : Place.OUTSIDE;
            Trial trial = trial(u, v, arc, place);
            if (trial != null) {
                byArc[arc] = trial;
                all.add(trial);
            }
        });
        estimateChances(Set.of());
    }

    private static BitSet baits(Network network) {
        BitSet baits = new BitSet();
        BitSet unknown = new BitSet();
        int[] reverse = network.graph().reverseArcs();
        network.forEachEdge((u, v, arc) -> {
            baits.set(u, baits.get(u) || network.pulledDown(arc));
            baits.set(v, baits.get(v) || network.pulledDown(reverse[arc]));
            unknown.set(arc, !network.pulledDown(arc) && !network.pulledDown(reverse[arc]));
        });
        return unknown.isEmpty() ? baits : new BitSet();
    }

    /**
     * Returns the proteins that the second network has. If proteins hardly ever go missing from it, a subunit that did is
     * findable too, as long as most of its complex is there.
     */
    private BitSet findable(Overlaps compared) {
        int[] outside = new int[there.length];
        from.forEachEdge((u, v, arc) -> {
            if (!together(compared, u, v)) {
                outside[u]++;
                outside[v]++;
            }
        });
        int[] witnesses = IntStream.range(0, there.length)
                .filter(u -> outside[u] >= WITNESS_PAIRS)
                .toArray();
        boolean steady = absent(witnesses) + 1 <= HARDLY_EVER * witnesses.length;
        BitSet findable = new BitSet();
        for (int u = 0; u < there.length; u++) {
            findable.set(
                    u,
                    there[u] >= 0
                            || (steady
                                    && Arrays.stream(compared.homes(u))
                                            .mapToObj(compared::get)
                                            .anyMatch(members -> 2 * absent(members) < members.length)));
        }
        return findable;
    }

    private long absent(int[] proteins) {
        return Arrays.stream(proteins).filter(u -> there[u] < 0).count();
    }

    private static boolean together(Overlaps complexes, int u, int v) {
        return Arrays.stream(complexes.homes(u)).anyMatch(home -> Arrays.binarySearch(complexes.homes(v), home) >= 0);
    }

    /** Where both networks name their baits, the same bait must have been used again. Otherwise both ends must be findable. */
    private @Nullable Trial trial(int u, int v, int arc, Place place) {
        boolean forward = from.pulledDown(arc);
        boolean backward = from.pulledDown(from.graph().reverseArcs()[arc]);
        boolean occur = findable.get(u) && findable.get(v);
        boolean measured;
        if (baits.isEmpty()) {
            measured = occur;
        } else if (forward || backward) {
            forward &= isBait(u);
            backward &= isBait(v);
            measured = forward || backward;
        } else {
            measured = occur && (isBait(u) || isBait(v));
        }
        if (!measured) {
            return null;
        }
        int strength = before[arc] < 0.5 ? 0 : before[arc] < 1 ? 1 : 2;
        int kind = ((isBait(u) && isBait(v) ? 3 : 0) + strength) * 4 + SUPPORT[sharedPartners(u, v)];
        return new Trial(
                2 * u + (forward ? 1 : 0),
                2 * v + (backward && !forward ? 1 : 0),
                place,
                place.ordinal() * KINDS_PER_PLACE + kind,
                isThere(there[u], there[v], before[arc]));
    }

    private boolean isBait(int protein) {
        return there[protein] >= 0 && baits.get(there[protein]);
    }

    /** Whether the second network has a pair of its own proteins, at a fair share of a relative strength. An absent protein is -1. */
    boolean isThere(int u, int v, double strength) {
        int arc = Math.min(u, v) < 0 ? -1 : to.graph().arc(u, v);
        return arc >= 0 && after[arc] >= FADED * strength;
    }

    private int sharedPartners(int u, int v) {
        Graph graph = from.graph();
        int fewer = graph.degree(u) < graph.degree(v) ? u : v;
        int shared = 0;
        for (int arc = graph.start(fewer); arc < graph.end(fewer) && shared < SUPPORT.length - 1; arc++) {
            shared += graph.arc(u + v - fewer, graph.target(arc)) >= 0 ? 1 : 0;
        }
        return shared;
    }

    /** Estimates each kind's chance from all the trials but some. */
    void estimateChances(Set<Trial> without) {
        int[] pairs = new int[chances.length];
        int[] kept = new int[chances.length];
        for (Trial trial : all) {
            if (!without.contains(trial)) {
                pairs[trial.kind]++;
                kept[trial.kind] += trial.again ? 1 : 0;
            }
        }
        Arrays.setAll(chances, kind -> {
            int start = kind - kind % KINDS_PER_PLACE;
            double usual = (Arrays.stream(kept, start, start + KINDS_PER_PLACE).sum() + 1.0)
                    / (Arrays.stream(pairs, start, start + KINDS_PER_PLACE).sum() + 2);
            return (kept[kind] + BORROWED * usual) / (pairs[kind] + BORROWED);
        });
    }

    /** Whether the pull-down that gave a pair is known to have been made again. */
    boolean isRepeated(Trial trial) {
        return !baits.isEmpty() && (trial.first % 2 == 1 || trial.second % 2 == 1);
    }

    double chance(Trial trial) {
        return chances[trial.kind];
    }

    List<Trial> all() {
        return all;
    }

    /** Returns the trial of two proteins of the first network, if they have one. */
    @Nullable
    Trial between(int u, int v) {
        int arc = Math.min(u, v) < 0 ? -1 : from.graph().arc(Math.min(u, v), Math.max(u, v));
        return arc < 0 ? null : byArc[arc];
    }
}
