package org.pcipg.calling.search;

import java.util.List;
import java.util.function.Predicate;
import org.pcipg.calling.Selection;
import org.pcipg.calling.results.Candidate;
import org.pcipg.calling.study.Constants;

/**
 * How often decoys give sets as confident as the real ones of one kind. A decoy's set counts by how far it beats a real one,
 * and for half where they are level. So a short list must stand clear of the noise, and not merely come first, and the count
 * moves smoothly from one decoy to the next.
 */
final class ErrorRates {
    private final List<Candidate> real;
    private final Predicate<Candidate> kind;

    /** By real set, best first: its odds to the power that blurs them, and the decoys' sets that beat it. */
    private final double[] odds;

    private final double[] rivals;
    private int decoys;
    private int decoySets;

    /** Takes the real candidates, best first. */
    ErrorRates(List<Candidate> ranked, Predicate<Candidate> kind) {
        this.kind = kind;
        real = ranked.stream().filter(kind).toList();
        odds = sharpOdds(real);
        rivals = new double[odds.length];
    }

    private static double[] sharpOdds(List<Candidate> ranked) {
        return ranked.stream()
                .mapToDouble(c ->
                        Math.pow(c.confidence() / (1 + 1e-6 - c.confidence()), 1 / Constants.BLUR) + Double.MIN_NORMAL)
                .toArray();
    }

    /** Adds a decoy's candidates, best first. Only some of them are compared with each real set, as a sample of the rest. */
    void add(List<Candidate> ofDecoy) {
        double[] theirs = sharpOdds(ofDecoy.stream().filter(kind).toList());
        for (int rank = 0; rank < odds.length; rank++) {
            for (int i = 0, step = 1; i < theirs.length; i += step, step = 1 + i / 16) {
                double rival = theirs[Math.min(theirs.length - 1, i + step / 2)];
                rivals[rank] += Math.min(step, theirs.length - i) * rival / (rival + odds[rank]);
            }
        }
        decoys++;
        decoySets += theirs.length;
    }

    /** Whether the list's length is still in doubt: it moves by over a twentieth within two standard errors of the counts. */
    boolean wantsMore(float cutOff) {
        int least = length(cutOff, 2);
        return 20 * least < 19 * length(cutOff, -2) || (least > 0 && least * decoys * Selection.DEFAULT_FDR < 1);
    }

    private int length(float cutOff, int errors) {
        int length = 0;
        for (int rank = 1; rank <= real.size() && real.get(rank - 1).confidence() >= cutOff; rank++) {
            double count = Math.pow(Math.max(0, Math.sqrt(rivals[rank - 1]) + errors / 2.0), 2);
            length = count <= Selection.DEFAULT_FDR * decoys * rank ? rank : length;
        }
        return length;
    }

    /** Returns the real candidates with p- and q-values. None stays more confident than its q-value allows. */
    List<Candidate> judged() {
        Candidate[] judged = new Candidate[real.size()];
        double q = 1;
        for (int rank = real.size(); rank >= 1; rank--) {
            Candidate candidate = real.get(rank - 1);
            q = Math.min(q, (1 + rivals[rank - 1]) / ((double) decoys * rank));
            double p = (1 + rivals[rank - 1]) / (1 + Math.max(decoys, decoySets));
            judged[rank - 1] = candidate.judged(Math.min(candidate.confidence(), 1 - q), p, q);
        }
        return List.of(judged);
    }
}
