package org.pcipg.protein;

import org.pcipg.io.InputException;
import org.pcipg.io.files.Fasta;

/**
 * What is known of one protein: a Cα trace in its file's own numbering, only a sequence, or nothing. Immutable.
 *
 * @param id the chain's name in its structure file
 * @param sequence one upper-case letter per residue
 * @param insertionCodes one character per residue, a space where there is none
 * @param coordinates x, y and z of each Cα, in ångströms
 */
public record Chain(
        String id, String sequence, int[] numbers, String insertionCodes, float[] coordinates, float[] plddt) {
    /** Titin, the longest protein, has about 35,000. */
    public static final int MAX_RESIDUES = Fasta.MAX_LETTERS;

    /** Consecutive α-carbons lie 3.8 Å apart. */
    public static final double LINK = 4.3;

    public static final Chain NONE = ofSequence("");

    /** A trace that is no predicted model. */
    public Chain(String id, String sequence, int[] numbers, String insertionCodes, float[] coordinates) {
        this(id, sequence, numbers, insertionCodes, coordinates, new float[0]);
    }

    public Chain {
        if (sequence.length() > MAX_RESIDUES) {
            throw new InputException("a chain may have at most " + MAX_RESIDUES + " residues");
        }
        boolean fits = coordinates.length == 3 * numbers.length
                && insertionCodes.length() == numbers.length
                && (numbers.length == 0 || numbers.length == sequence.length())
                && (plddt.length == 0 || plddt.length == numbers.length);
        if (!fits || !sequence.chars().allMatch(letter -> letter >= 'A' && letter <= 'Z')) {
            throw new IllegalArgumentException("each residue needs a letter, a number, a code and three coordinates");
        }
        numbers = numbers.clone();
        coordinates = coordinates.clone();
        plddt = plddt.clone();
    }

    public static Chain ofSequence(String sequence) {
        return new Chain("", sequence, new int[0], "", new float[0]);
    }

    public int length() {
        return sequence.length();
    }

    public boolean hasStructure() {
        return coordinates.length > 0;
    }

    @Override
    public int[] numbers() {
        return numbers.clone();
    }

    @Override
    public float[] coordinates() {
        return coordinates.clone();
    }

    /** The predictor's confidence in each residue, from 0 to 100. It is empty unless the trace is a predicted model. */
    @Override
    public float[] plddt() {
        return plddt.clone();
    }

    /** Returns this trace with another {@link #plddt}, or with none. */
    public Chain withPlddt(float... values) {
        return new Chain(id, sequence, numbers, insertionCodes, coordinates, values);
    }

    /** Returns a residue's number and insertion code in its file, such as {@code 52A}, or else its place from 1. */
    public String residue(int place) {
        return hasStructure() ? label(numbers[place], insertionCodes.charAt(place)) : Integer.toString(place + 1);
    }

    public static String label(int number, char insertion) {
        return insertion > ' ' ? number + String.valueOf(insertion) : Integer.toString(number);
    }

    /** The distance between two residues' Cα atoms. */
    public double distance(int a, int b) {
        double x = coordinates[3 * a] - coordinates[3 * b];
        double y = coordinates[3 * a + 1] - coordinates[3 * b + 1];
        double z = coordinates[3 * a + 2] - coordinates[3 * b + 2];
        return Math.sqrt(x * x + y * y + z * z);
    }

    /** Whether a residue is bonded to the next of the trace. It is not at the ends, or where residues are unresolved. */
    public boolean linksToNext(int place) {
        return place >= 0 && place + 1 < numbers.length && distance(place, place + 1) < LINK;
    }

    /** Returns {@code structure}, {@code sequence} or {@code none}. */
    public String evidence() {
        return hasStructure() ? "structure" : length() > 0 ? "sequence" : "none";
    }
}
