package org.pcipg.calling.search;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.calling.Selection;
import org.pcipg.calling.results.Candidate;
import org.pcipg.calling.study.Constants;
import org.pcipg.network.complexes.Overlaps;

/** The rules by which ranked candidates become a list. */
public final class Shortlist {
    private Shortlist() {}

    /** Returns those that pass. If {@code lonePairs}, no pair is listed that likely lies in a larger listed complex. */
    public static List<Candidate> of(List<Candidate> ranked, Selection selection, float cutOff, boolean lonePairs) {
        double least = Objects.requireNonNullElse(selection.minConfidence(), (double) cutOff);
        List<Candidate> passing = ranked.stream()
                .filter(c -> c.size() >= selection.minSize()
                        && c.confidence() >= least
                        && !(c.qValue() > (float) selection.fdrLimit()))
                .toList();
        return lonePairs && selection.minSize() == 2 ? withLonePairs(passing) : passing;
    }

    static List<Candidate> withLonePairs(List<Candidate> candidates) {
        Overlaps larger = new Overlaps(candidates.stream()
                .filter(c -> c.size() > 2)
                .map(Shortlist::likelyMembers)
                .toList());
        return candidates.stream()
                .filter(c -> c.size() > 2 || larger.with(c.members()).stream().noneMatch(o -> o.shared() == 2))
                .toList();
    }

    private static int[] likelyMembers(Candidate complex) {
        return IntStream.range(0, complex.size())
                .filter(i -> !(complex.subunits().probabilities()[i] < 0.5))
                .map(i -> complex.members()[i])
                .toArray();
    }

    /**
     * Takes sets in order, but none that shares more than {@code share} of the smaller with one already taken.
     */
    public static <T> List<T> distinct(List<T> ranked, Function<T, int[]> members, double share) {
        Overlaps taken = new Overlaps(List.of());
        List<T> kept = new ArrayList<>();
        for (T item : ranked) {
            int[] set = members.apply(item);
            boolean repeats = false;
            for (Overlaps.Overlap other : taken.with(set)) {
                repeats |= other.shared() > share * Math.min(set.length, taken.get(other.index()).length);
            }
            if (!repeats) {
                taken.add(set);
                kept.add(item);
            }
        }
        return kept;
    }

    /** Returns the sets without exact copies. */
    static List<int[]> unique(Stream<int[]> sets) {
        Set<IntBuffer> seen = new HashSet<>();
        return sets.filter(set -> seen.add(IntBuffer.wrap(set))).toList();
    }

    /** Gives each complex the other sets that lie mostly within it, and closer to it than to any other. */
    static List<Candidate> withChildren(List<Candidate> candidates, List<Candidate> others) {
        Overlaps parents = new Overlaps(candidates.stream()
                .map(c -> c.size() > 2 ? c.members() : new int[0])
                .toList());
        Map<Integer, List<int[]>> children = new HashMap<>();
        for (Candidate other : others) {
            parents.closest(other.members())
                    .filter(o -> o.affinity() < 1 && o.shared() > Constants.SHARED_BY_SEEDS * other.size())
                    .ifPresent(o -> children.computeIfAbsent(o.index(), c -> new ArrayList<>())
                            .add(other.members()));
        }
        return IntStream.range(0, candidates.size())
                .mapToObj(c -> candidates.get(c).withChildren(children.getOrDefault(c, List.of())))
                .toList();
    }

    /**
     * Returns the cut-off with the highest expected F1. With {@code h} expected hits among {@code k} calls and {@code r}
     * real complexes that is {@code 2h / (k + r)}, which one more call raises if its chance is over half of it. The number
     * of real complexes is the mean of two guesses: the sum of the confidences, and a share of the proteins.
     */
    public static float cutOff(List<Candidate> ranked, int proteins) {
        return (float) Math.max(
                Constants.LOWEST_CUT_OFF, bestForF1(ranked, Constants.REAL_PER_PROTEIN * Math.max(1, proteins)));
    }

    /** The same without a floor, for a number of complexes that are expected beyond those found. */
    public static double bestForF1(List<Candidate> ranked, double unseen) {
        double[] chances = ranked.stream()
                .filter(c -> c.size() > 2)
                .mapToDouble(Candidate::confidence)
                .toArray();
        double real = Arrays.stream(chances).sum() / 2 + unseen;
        double hits = 0;
        int calls = 0;
        while (calls < chances.length && chances[calls] > hits / (calls + real)) {
            hits += chances[calls++];
        }
        return hits / (calls + real);
    }
}
