package org.pcipg.internal.calling.search;

import java.util.Arrays;
import java.util.Comparator;

/**
 * A set of proteins that may be a complex. A figure that its way of calling does not give is NaN.
 *
 * @param nearMisses the outsiders that came closest to being members
 * @param confidence the fitted chance that it matches a curated complex
 * @param pValue the share of the sets found in decoy networks that are as confident
 * @param qValue the least false-discovery rate of a list that has it
 */
public record Candidate(Chances subunits, Chances nearMisses, float confidence, float pValue, float qValue) {
    /** Best first, and in one order whatever order they came in. */
    public static final Comparator<Candidate> RANKING = (a, b) -> a.confidence == b.confidence
            ? Arrays.compare(a.members(), b.members())
            : Float.compare(b.confidence, a.confidence);

    /** Ascending proteins, each with its chance of belonging to the complex. */
    public record Chances(int[] proteins, float[] probabilities) {
        public static final Chances NONE = new Chances(new int[0], new float[0]);

        static Chances each(int[] proteins, float probability) {
            float[] probabilities = new float[proteins.length];
            Arrays.fill(probabilities, probability);
            return new Chances(proteins, probabilities);
        }
    }

    /** Returns a set of which only the confidence is known. */
    public static Candidate of(int[] members, float confidence) {
        return new Candidate(Chances.each(members, Float.NaN), Chances.NONE, confidence, Float.NaN, Float.NaN);
    }

    public Candidate judged(double newConfidence, double newPValue, double newQValue) {
        return new Candidate(subunits, nearMisses, (float) newConfidence, (float) newPValue, (float) newQValue);
    }

    public int[] members() {
        return subunits.proteins;
    }

    public int size() {
        return members().length;
    }
}
