package org.pcipg.folding;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pcipg.protein.Chain;

/**
 * A protein's sequence for folding.
 *
 * @param obstacle why it cannot be folded, if it cannot
 * @param note what the user should know of it, or nothing
 */
record Subunit(String sequence, @Nullable Status obstacle, String note) {
    /** Takes the given sequence or else the run's, unless that is of a structure that evidently lacks residues. */
    static Subunit of(String name, Chain given, Chain stored) {
        Chain chain = given.length() > 0 ? given : stored;
        if (chain.length() == 0) {
            return new Subunit("", Status.NO_SEQUENCE, name + " has no sequence");
        }
        String sequence = chain.sequence().replace('U', 'C').replace('O', 'K').replaceAll("[BJZ]", "X");
        if (chain.hasStructure() && !isWhole(chain)) {
            return new Subunit(sequence, Status.INCOMPLETE_SEQUENCE, "the structure of " + name + " lacks residues");
        }
        if (sequence.contains("X")) {
            return new Subunit(sequence, null, name + " has unknown residues, which AlphaFold Server does not take");
        }
        return new Subunit(
                sequence, null, sequence.equals(chain.sequence()) ? "" : name + " has U written as C, or O as K");
    }

    private static boolean isWhole(Chain chain) {
        int[] numbers = chain.numbers();
        return numbers[0] <= 1
                && IntStream.range(0, numbers.length - 1)
                        .allMatch(i -> chain.linksToNext(i) && numbers[i + 1] <= numbers[i] + 1);
    }
}
