package org.pcipg.baits;

import java.util.List;

/**
 * A complex that a bait brought down: a row of the table. The bait itself is in none of the counts and lists.
 *
 * @param condition empty if the bait had none
 * @param found how many of its subunits are preys
 * @param size how many subunits it has in the background
 * @param hasBait whether the bait is one of its subunits
 * @param pValue the chance of so many subunits among the preys that no better complex explains
 * @param qValue the least false-discovery rate, over all baits and complexes, of a table that has this row
 * @param preys the subunits that were found
 * @param weak those that were seen with too low a score
 * @param missing those that were not seen
 * @param nearCopies the other entries of the reference that match it, and of which the preys cover half or more, with semicolons between
 */
public record BaitComplex(
        String bait,
        String condition,
        String complex,
        int found,
        int size,
        boolean hasBait,
        double pValue,
        double qValue,
        List<String> preys,
        List<String> weak,
        List<String> missing,
        String nearCopies) {}
