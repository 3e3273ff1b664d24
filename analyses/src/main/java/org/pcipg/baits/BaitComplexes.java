package org.pcipg.baits;

import java.util.List;
import java.util.stream.Stream;
import org.pcipg.io.files.Tsv;

/**
 * What each bait of a table brought down.
 *
 * @param baits one for each bait in each condition
 * @param method one sentence on the preys, the background and the false-discovery rate
 * @param warnings what a reader should check before trusting the result
 */
public record BaitComplexes(List<Bait> baits, String method, List<String> warnings) {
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
     * @param baitGene empty if it is not known
     * @param genes the preys by their gene names, as far as those are known
     * @param weakGenes the same for the weak subunits
     * @param missingGenes the same for the missing ones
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
            String nearCopies,
            String baitGene,
            List<String> genes,
            List<String> weakGenes,
            List<String> missingGenes) {}

    private static final String UNEXPLAINED = "no complex";

    /**
     * One bait in one condition.
     *
     * @param preys how many preys had a high enough score
     * @param complexes the most surprising first
     * @param unexplained the preys in none of them, the strongest first
     * @param gene empty if it is not known
     * @param unexplainedGenes those preys by their gene names, as far as those are known
     * @param perhapsSameAs if no complex has the bait and no table gave its other names, what its best complex is missing
     */
    public record Bait(
            String name,
            String condition,
            int preys,
            List<BaitComplex> complexes,
            List<String> unexplained,
            String gene,
            List<String> unexplainedGenes,
            List<String> perhapsSameAs) {
        private Stream<BaitComplex> rows() {
            BaitComplex rest = new BaitComplex(
                    name,
                    condition,
                    UNEXPLAINED,
                    unexplained.size(),
                    preys,
                    false,
                    Double.NaN,
                    Double.NaN,
                    unexplained,
                    List.of(),
                    List.of(),
                    "",
                    gene,
                    unexplainedGenes,
                    List.of(),
                    List.of());
            return Stream.concat(complexes.stream(), Stream.of(rest));
        }
    }

    /** Returns the same result with other warnings, such as those of reading the table as well. */
    public BaitComplexes withWarnings(List<String> all) {
        return new BaitComplexes(baits, method, all);
    }

    /** Returns the tab-separated table. Each bait's last row has the preys that no complex explains, out of all its preys. */
    public String table() {
        return Tsv.of(BaitComplex.class, baits.stream().flatMap(Bait::rows)).toString();
    }

    /** Returns the complexes of all the baits. */
    public List<BaitComplex> complexes() {
        return baits.stream().flatMap(bait -> bait.complexes.stream()).toList();
    }
}
