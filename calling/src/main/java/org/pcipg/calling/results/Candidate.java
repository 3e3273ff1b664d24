package org.pcipg.calling.results;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.pcipg.graph.Ints;

/**
 * A set of proteins that may be a complex. A figure that its way of calling does not give is NaN.
 *
 * @param nearMisses the outsiders that came closest to being members
 * @param confidence the fitted chance that it matches a curated complex
 * @param pValue the share of the sets found in decoys that are as confident
 * @param qValue the least share of a list with it that decoys would give too
 * @param children the sets that were passed over because they overlap it, best first
 */
public record Candidate(
        Chances subunits, Chances nearMisses, float confidence, float pValue, float qValue, List<int[]> children) {
    /** Best first, and in one order whatever order they came in. */
    public static final Comparator<Candidate> RANKING = (a, b) -> a.confidence == b.confidence
            ? Arrays.compare(a.members(), b.members())
            : Float.compare(b.confidence, a.confidence);

    /** Ascending proteins, each with its chance of belonging to the complex. */
    public record Chances(int[] proteins, float[] probabilities) {
        public static final Chances NONE = new Chances(new int[0], new float[0]);

        public static Chances each(int[] proteins, float probability) {
            float[] probabilities = new float[proteins.length];
            Arrays.fill(probabilities, probability);
            return new Chances(proteins, probabilities);
        }

        public Chances from(double least, double below) {
            Ints some = new Ints();
            float[] theirs = new float[proteins.length];
            for (int i = 0; i < proteins.length; i++) {
                if (probabilities[i] >= least && probabilities[i] < below) {
                    theirs[some.size()] = probabilities[i];
                    some.add(proteins[i]);
                }
            }
            return new Chances(some.toArray(), Arrays.copyOf(theirs, some.size()));
        }
    }

    public static Candidate of(Chances subunits, Chances nearMisses) {
        return new Candidate(subunits, nearMisses, Float.NaN, Float.NaN, Float.NaN, List.of());
    }

    /** Returns a set of which only the confidence is known. */
    public static Candidate of(int[] members, double confidence) {
        return of(Chances.each(members, Float.NaN), Chances.NONE).at(confidence);
    }

    public Candidate at(double newConfidence) {
        return judged(newConfidence, pValue, qValue);
    }

    public Candidate judged(double newConfidence, double newPValue, double newQValue) {
        return new Candidate(
                subunits, nearMisses, (float) newConfidence, (float) newPValue, (float) newQValue, children);
    }

    public Candidate withChildren(List<int[]> sets) {
        return new Candidate(subunits, nearMisses, confidence, pValue, qValue, sets);
    }

    public int[] members() {
        return subunits.proteins;
    }

    public int size() {
        return members().length;
    }
}
