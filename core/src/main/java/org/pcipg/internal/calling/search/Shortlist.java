package org.pcipg.internal.calling.search;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.calling.Selection;
import org.pcipg.internal.input.complexes.Overlaps;

/** The rules by which ranked candidates become a list. */
public final class Shortlist {
    // The number of real complexes is guessed from the confidences and from the number of proteins.
    private static final double REAL_PER_CONFIDENCE = 0.5;
    private static final double REAL_PER_PROTEIN = 0.045;

    /** The less confident a match, the more of its subunits are wrong, so it must be so much likelier to pay. */
    static final double MARGIN = 1.1;

    static final double LOWEST_CUT_OFF = 0.05;

    private Shortlist() {}

    /** Returns those that pass. If {@code lonePairs}, no pair is listed that likely lies in a larger listed complex. */
    static List<Candidate> of(List<Candidate> ranked, Selection selection, float cutOff, boolean lonePairs) {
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
     * Takes sets in order, but none that repeats one already taken: by sharing more than {@code share} of the smaller of
     * the two, or by an affinity above {@code affinity}.
     */
    public static <T> List<T> distinct(List<T> ranked, Function<T, int[]> members, double share, double affinity) {
        Overlaps taken = new Overlaps(List.of());
        List<T> kept = new ArrayList<>();
        for (T item : ranked) {
            int[] set = members.apply(item);
            boolean repeats = false;
            for (Overlaps.Overlap other : taken.with(set)) {
                repeats |= other.affinity() > affinity
                        || other.shared() > share * Math.min(set.length, taken.get(other.index()).length);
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

    /**
     * Returns the cut-off with the highest expected F1. With {@code h} expected hits among {@code k} calls and {@code r}
     * real complexes that is {@code 2h / (k + r)}, which one more call raises if its chance is over half of it.
     */
    public static float cutOff(List<Candidate> ranked, int proteins, double margin) {
        double[] chances = ranked.stream()
                .filter(c -> c.size() > 2)
                .mapToDouble(Candidate::confidence)
                .toArray();
        double real = REAL_PER_CONFIDENCE * Arrays.stream(chances).sum() + REAL_PER_PROTEIN * proteins;
        double hits = 0;
        int calls = 0;
        while (calls < chances.length && chances[calls] > margin * hits / (calls + real)) {
            hits += chances[calls++];
        }
        return (float) Math.max(LOWEST_CUT_OFF, margin * hits / (calls + real));
    }
}
