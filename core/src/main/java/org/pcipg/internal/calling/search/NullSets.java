package org.pcipg.internal.calling.search;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import org.pcipg.calling.Selection;

/** The confidences that calling gives to sets of one kind in decoy networks, and what they say of the real ones. */
final class NullSets {
    static final int MOST_DECOYS = 20;

    /** Decoys times listed sets. It takes ten to show a rate of 10% at all, and this many to show it well. */
    private static final int ENOUGH = 100;

    /** The fewest decoys that may decide a list's length, which would otherwise hang on the luck of one. */
    private static final int DECIDING = 3;

    /**
     * A decoy's set counts against the best real one even if its logit is lower by this much, against the second by half
     * of it, and so on. A list of one or two must stand clear of the noise, and not merely come first.
     */
    private static final double CLEARANCE = 0.5;

    private final List<Candidate> real;
    private final Predicate<Candidate> kind;
    private double[] confidences = {};

    /** How many whole networks the decoys amount to. */
    private double decoys;

    /** Takes the real candidates, best first. */
    NullSets(List<Candidate> ranked, Predicate<Candidate> kind) {
        real = ranked.stream().filter(kind).toList();
        this.kind = kind;
    }

    /** Adds the sets of a decoy that stands for a share of the network. */
    void add(List<Candidate> ofDecoy, double share) {
        DoubleStream more = ofDecoy.stream().filter(kind).mapToDouble(Candidate::confidence);
        confidences =
                DoubleStream.concat(Arrays.stream(confidences), more).sorted().toArray();
        decoys += share;
    }

    /** Whether more decoys could change the list: it is short but not hopeless, or they end it before a cut-off does. */
    boolean wantsMore(float cutOff) {
        int plausible = 0;
        int passing = 0;
        for (int rank = 1; rank <= real.size(); rank++) {
            double rate = rivals(rank) / (decoys * rank);
            plausible = rate <= 4 * Selection.DEFAULT_FDR || rivals(rank) < 2 ? rank : plausible;
            passing = rate <= Selection.DEFAULT_FDR ? rank : passing;
        }
        boolean deciding = passing < real.size() && real.get(passing).confidence() >= cutOff;
        return decoys < MOST_DECOYS && plausible > 0 && (decoys * passing < ENOUGH || (deciding && decoys < DECIDING));
    }

    private int rivals(int rank) {
        double confidence = real.get(rank - 1).confidence();
        return reaching(confidence / (confidence + (1 - confidence) * Math.exp(CLEARANCE / rank)));
    }

    /** Counts the decoys' sets that have at least a confidence. */
    private int reaching(double confidence) {
        int low = 0;
        int high = confidences.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (confidences[middle] < confidence) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return confidences.length - low;
    }

    /** Returns the real candidates with p- and q-values. None stays more confident than its q-value allows. */
    List<Candidate> judged() {
        Candidate[] judged = new Candidate[real.size()];
        double q = 1;
        for (int rank = real.size(); rank >= 1; rank--) {
            Candidate candidate = real.get(rank - 1);
            q = Math.min(q, (1.0 + rivals(rank)) / (decoys * rank));
            double p = (1.0 + reaching(candidate.confidence())) / (1 + Math.max(decoys, confidences.length));
            judged[rank - 1] = candidate.judged(Math.min(candidate.confidence(), 1 - q), p, q);
        }
        return List.of(judged);
    }
}
