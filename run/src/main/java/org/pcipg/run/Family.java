package org.pcipg.run;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How a listed complex divides into forms. Proteins are numbered as in the network.
 *
 * @param members as listed, ascending
 * @param slots the groups that stand in for each other, each with the one that is seen most first. They may have near misses
 * @param arms the groups of which a particle takes one, each ascending; none, or at least two. They may have outsiders
 * @param support the decimal logarithm of how much likelier the tested pairs are with the arms; NaN without any
 */
public record Family(int[] members, List<int[]> slots, List<int[]> arms, double support) {
    public static Family undivided(int[] members) {
        return new Family(members, List.of(), List.of(), Double.NaN);
    }

    /** Returns the members that are in no arm and have no alternative. */
    public int[] core() {
        return Arrays.stream(shared())
                .filter(member -> alternativesTo(member).length == 0)
                .toArray();
    }

    private int[] shared() {
        return Arrays.stream(members).filter(member -> armOf(member) < 0).toArray();
    }

    /** Returns the members of each form, ascending and with all their alternatives. Without arms there is one. */
    public List<int[]> forms() {
        return arms.isEmpty()
                ? List.of(members)
                : arms.stream()
                        .map(arm -> IntStream.concat(Arrays.stream(shared()), Arrays.stream(arm))
                                .sorted()
                                .toArray())
                        .toList();
    }

    /** Returns the place of a protein's arm, or -1. */
    public int armOf(int protein) {
        return IntStream.range(0, arms.size())
                .filter(arm -> has(arms.get(arm), protein))
                .findFirst()
                .orElse(-1);
    }

    /** Returns the others in a protein's slot. */
    public int[] alternativesTo(int protein) {
        return slots.stream()
                .filter(slot -> has(slot, protein))
                .flatMapToInt(Arrays::stream)
                .filter(other -> other != protein)
                .toArray();
    }

    /** Returns the slots for which a form has several proteins, cut to those. */
    public List<int[]> slotsIn(int[] form) {
        return slots.stream()
                .map(slot -> Arrays.stream(slot)
                        .filter(protein -> has(form, protein))
                        .toArray())
                .filter(slot -> slot.length > 1)
                .toList();
    }

    /** Returns a form with only the first protein of each slot. */
    public int[] particle(int[] form) {
        int[] spare = slotsIn(form).stream()
                .flatMapToInt(slot -> Arrays.stream(slot).skip(1))
                .toArray();
        return Arrays.stream(form).filter(protein -> !has(spare, protein)).toArray();
    }

    private static boolean has(int[] proteins, int protein) {
        return Arrays.stream(proteins).anyMatch(one -> one == protein);
    }
}
