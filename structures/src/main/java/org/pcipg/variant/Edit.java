package org.pcipg.variant;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.pcipg.io.InputException;
import org.pcipg.network.Names;
import org.pcipg.protein.Chain;
import org.pcipg.protein.structure.AminoAcids;

/**
 * A change to a protein, in the one- or three-letter notation of HGVS: {@code G551D}, {@code F508del}, {@code
 * p.Ile507_Phe508del}, {@code W1282*} or {@code K684Nfs*38}. Its numbers are the structure file's, with any insertion code
 * as in {@code D100aA}, or without a structure, places in the sequence.
 *
 * @param last the last residue of a deleted range, and otherwise the first
 * @param replacement the new letter, {@link #DELETED}, {@link #STOP} or {@link #FRAMESHIFT}
 */
public record Edit(Residue first, Residue last, char replacement) {
    static final char DELETED = '-';
    static final char STOP = '*';
    static final char FRAMESHIFT = '/';

    private static final String AMINO_ACID = "([A-Z]{3}|[A-Z])";
    private static final String RESIDUE = AMINO_ACID + "(-?\\d{1,6})(?!INS|DUP)([A-Z]??)";
    private static final String END = "(?:TER|X|\\*)";
    private static final Pattern NOTATION =
            Pattern.compile(RESIDUE + "(?:(?:_" + RESIDUE + ")?(?<deletion>DEL)|(?<stop>" + END + ")|(?<shift>"
                    + AMINO_ACID + "?FS(?:" + END + "[\\d?]*)?)|(?<letter>" + AMINO_ACID + "))");

    /**
     * A residue as the edit expects to find it.
     *
     * @param insertion its code, or a space
     */
    public record Residue(char letter, int number, char insertion) {
        private IntStream places(Chain chain) {
            return IntStream.range(0, chain.length())
                    .filter(i -> chain.residue(i).equalsIgnoreCase(Chain.label(number, insertion)));
        }

        /** Returns its place in a chain. */
        public int in(Chain chain) {
            String label = Chain.label(number, insertion);
            int place = places(chain)
                    .findFirst()
                    .orElseThrow(() -> new InputException("the wild type has no residue " + label
                            + ". Its numbers run from " + chain.residue(0) + " to " + chain.residue(chain.length() - 1)
                            + ", and some may be unresolved"));
            if (chain.sequence().charAt(place) != letter) {
                throw new InputException("residue " + label + " of the wild type is "
                        + chain.sequence().charAt(place) + ", not " + letter
                        + ". Is the edit numbered as the structure is?");
            }
            return place;
        }

        @Override
        public String toString() {
            return letter + Chain.label(number, Character.toLowerCase(insertion));
        }
    }

    public static Edit parse(String text) {
        String bare = Names.fold(text.strip()).replaceFirst("^(?:.*:)?P\\.\\(?(.*?)\\)?$", "$1");
        Matcher parts = NOTATION.matcher(bare.replaceFirst("^(?:\u0394|\u2206|DELTA|DEL)-?([A-Z]\\d+)$", "$1DEL"));
        if (!parts.matches()) {
            throw new InputException(
                    InputException.quote(text)
                            + " is not an edit such as G551D, F508del, I507_F508del, W1282* or K684fs. Others need a mutant structure");
        }
        Residue first = residue(parts, 1);
        Residue last = parts.group(4) == null ? first : residue(parts, 4);
        if (last.number < first.number || (last.number == first.number && last.insertion < first.insertion)) {
            throw new InputException(InputException.quote(text) + ": the range runs backward");
        }
        return new Edit(first, last, replacement(parts));
    }

    private static Residue residue(Matcher parts, int group) {
        return new Residue(
                letter(parts.group(group)),
                Integer.parseInt(parts.group(group + 1)),
                (parts.group(group + 2) + " ").charAt(0));
    }

    private static char replacement(Matcher parts) {
        if (parts.group("letter") != null) {
            return letter(parts.group("letter"));
        }
        return parts.group("deletion") != null ? DELETED : parts.group("stop") != null ? STOP : FRAMESHIFT;
    }

    private static char letter(String code) {
        char letter = code.length() == 1 ? code.charAt(0) : AminoAcids.letter(code);
        if (AminoAcids.LETTERS.indexOf(letter) < 0) {
            throw new InputException(InputException.quote(code) + " is not one of the 20 amino acids");
        }
        return letter;
    }

    /** Whether a structure has the residue that the edit starts at. */
    boolean fits(Chain chain) {
        return first.places(chain).anyMatch(i -> chain.sequence().charAt(i) == first.letter);
    }

    /** Writes the change into a copy of the chain's letters, where a deleted residue keeps its place. What
     * a frameshift puts in place of the rest counts as nothing.
     */
    void mark(Chain chain, char[] letters) {
        int from = first.in(chain);
        boolean ends = replacement == STOP || replacement == FRAMESHIFT;
        int to = ends ? letters.length : last.in(chain) + 1;
        for (int i = from; i < to; i++) {
            letters[i] = letters[i] == DELETED || ends ? DELETED : replacement;
        }
    }

    @Override
    public String toString() {
        return (first.equals(last) ? first : first + "_" + last)
                + (replacement == DELETED ? "del" : replacement == FRAMESHIFT ? "fs" : String.valueOf(replacement));
    }
}
