package org.pcipg.run;

import java.util.List;

/**
 * One form of a complex, and its row in {@code forms.tsv}. A complex without arms has one form, with all its members.
 *
 * @param form the complex's id, with a letter if it has several forms
 * @param members with all their alternatives
 * @param ownSubunits its arm, which the complex's other forms lack
 * @param support the decimal logarithm of how much likelier the tested pairs are with the arms than without; NaN without any
 * @param slots the members that stand in for each other, each group as {@code A|B}
 * @param core the members that are in no arm and have no alternative
 * @param knownAs the known complex that it resembles, or empty
 * @param genes the members by their gene names, as far as those are known
 */
public record Form(
        String complex,
        String form,
        int size,
        List<String> members,
        List<String> ownSubunits,
        double support,
        List<String> slots,
        List<String> core,
        String knownAs,
        List<String> genes) {
    public static final String FILE = "forms.tsv";
}
