package org.pcipg.variant;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.pcipg.internal.input.structure.AminoAcids;
import org.pcipg.io.InputException;
import org.pcipg.network.Names;
import org.pcipg.protein.Chain;

/**
 * A change to a protein, in the one- or three-letter notation of HGVS: {@code G551D}, {@code F508del}, {@code
 * p.Ile507_Phe508del} or {@code W1282*}. Its numbers are the structure file's or, without one, places in the sequence.
 *
 * @param last the last residue of a deleted range, and otherwise the first
 * @param replacement the new letter, {@link #DELETED} or {@link #STOP}
 */
public record Edit(Residue first, Residue last, char replacement) {
    static final char DELETED = '-';
    static final char STOP = '*';

    private static final String RESIDUE = "([A-Z]{3}|[A-Z])(\\d{1,6})";
    private static final Pattern NOTATION =
            Pattern.compile("(?:P\\.)?" + RESIDUE + "(?:(?:_" + RESIDUE + ")?(DEL)|(TER|X|\\*)|([A-Z]{3}|[A-Z]))");

    /** A residue as the edit expects to find it. */
    public record Residue(char letter, int number) {
        /** Returns its place in a chain. */
        int in(Chain chain) {
            int[] numbers = chain.hasStructure()
                    ? chain.numbers()
                    : IntStream.rangeClosed(1, chain.length()).toArray();
            int place = IntStream.range(0, numbers.length)
                    .filter(i -> numbers[i] == number)
                    .findFirst()
                    .orElseThrow(() -> new InputException(
                            "the wild type has no residue " + number + ". Its numbers run from " + numbers[0] + " to "
                                    + numbers[numbers.length - 1] + ", and some may be unresolved"));
            if (chain.sequence().charAt(place) != letter) {
                throw new InputException("residue " + number + " of the wild type is "
                        + chain.sequence().charAt(place) + ", not " + letter
                        + ". Is the edit numbered as the structure is?");
            }
            return place;
        }

        @Override
        public String toString() {
            return String.valueOf(letter) + number;
        }
    }

    public static Edit parse(String text) {
        Matcher parts = NOTATION.matcher(Names.fold(text.strip()));
        if (!parts.matches()) {
            throw new InputException(InputException.quote(text)
                    + " is not an edit such as G551D, F508del, I507_F508del or W1282*. Others need a mutant structure");
        }
        Residue first = new Residue(letter(parts.group(1)), Integer.parseInt(parts.group(2)));
        Residue last =
                parts.group(3) == null ? first : new Residue(letter(parts.group(3)), Integer.parseInt(parts.group(4)));
        if (last.number < first.number) {
            throw new InputException(InputException.quote(text) + ": the range runs backward");
        }
        return new Edit(
                first, last, parts.group(5) != null ? DELETED : parts.group(6) != null ? STOP : letter(parts.group(7)));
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
        int[] numbers = chain.numbers();
        return IntStream.range(0, numbers.length)
                .anyMatch(i -> numbers[i] == first.number && chain.sequence().charAt(i) == first.letter);
    }

    /** Writes the change into a copy of the chain's letters, where a deleted residue keeps its place. */
    void mark(Chain chain, char[] letters) {
        int from = first.in(chain);
        int to = replacement == STOP ? letters.length : last.in(chain) + 1;
        for (int i = from; i < to; i++) {
            letters[i] = letters[i] == DELETED || replacement == STOP ? DELETED : replacement;
        }
    }

    @Override
    public String toString() {
        return (first.equals(last) ? first : first + "_" + last)
                + (replacement == DELETED ? "del" : String.valueOf(replacement));
    }
}
