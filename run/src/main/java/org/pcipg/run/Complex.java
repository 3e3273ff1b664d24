package org.pcipg.run;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcipg.io.InputException;
import org.pcipg.io.Source;

/**
 * A predicted complex, and its row in {@code complexes.tsv}. It is identified by its members: see {@link #key}.
 *
 * @param id its rank in this list, such as {@code C3}
 * @param confidence the fitted chance that it matches a curated complex, to four places
 * @param density the share of its pairs that were measured
 * @param insideWeight of the edges among its members
 * @param boundaryWeight of the edges that leave it
 * @param pValue the share of the sets found in decoy networks that are as confident; NaN under the paper's methods
 * @param deferredStability see {@link #stability}
 * @param qValue the least false-discovery rate of a list that has it; NaN under the paper's methods
 * @param status null if the run has no known complexes; see {@link Novelty}
 * @param evidence those of "annotations", "profiles" and "templates" that support it
 * @param template the other species' complex that it is most like, or empty
 * @param templateAffinity how like it is, from 0 to 1; NaN without templates
 * @param paralogueFamily whether at least half of its pairs are paralogues; null without templates
 * @param genes the members by their gene names, as far as those are known
 * @param origin {@code measured}, or {@code predicted} where contacts alone made the list
 * @param subunits in the order of their names
 * @param nearMisses the outsiders that came closest to being members, in the order of their names
 */
public record Complex(
        String id,
        int size,
        double confidence,
        DoubleSupplier deferredStability,
        double density,
        double insideWeight,
        double boundaryWeight,
        double pValue,
        List<String> members,
        Novelty.@Nullable Status status,
        String knownAs,
        List<String> newSubunits,
        double qValue,
        List<String> evidence,
        String template,
        double templateAffinity,
        @Nullable Boolean paralogueFamily,
        List<String> genes,
        String origin,
        List<Subunit> subunits,
        List<Subunit> nearMisses) {
    /**
     * A row of {@code members.tsv} or {@code near-misses.tsv}.
     *
     * @param deferredFirmness see {@link #firmness}
     * @param partnersInside how many of the other members it was measured with
     * @param insideWeight of those edges
     * @param outsideWeight of its other edges
     * @param probability the fitted chance that it belongs, if the complex is real; NaN under the paper's methods
     * @param pulledDownBy how many members brought it down as baits; null where the network has no direction
     * @param gene empty if it is not known
     * @param evidence those of "annotations", "profiles" and "templates" that tie it to the other members; empty for an outsider
     * @param paralogue whether it is a paralogue of another member; null without templates, and for an outsider
     * @param alternativeTo the members and near misses that it stands in for
     */
    public record Subunit(
            String complex,
            String protein,
            DoubleSupplier deferredFirmness,
            int partnersInside,
            double insideWeight,
            double outsideWeight,
            double probability,
            @Nullable Integer pulledDownBy,
            String gene,
            List<String> evidence,
            @Nullable Boolean paralogue,
            List<String> alternativeTo) {
        /** The share of the thinned networks on which the closest set has it; NaN under the paper's methods. */
        public double firmness() {
            return deferredFirmness.getAsDouble();
        }
    }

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

    /**
     * Its mean Jaccard index with the closest set on each thinned network; NaN under the paper's methods. The first call
     * on a new prediction reruns the calling, which takes a few times as long as the list did.
     */
    public double stability() {
        return deferredStability.getAsDouble();
    }

    /** Returns what a complex is known by in any list: a digest of its members' names, in the network's order. */
    public static String key(List<String> members) {
        return Source.hash(String.join("\t", members)).substring(0, 16);
    }

    /** Returns what the tables call the complex at a place in the list, counted from 0. */
    public static String id(int place) {
        return "C" + (place + 1);
    }

    /** Returns the place, from 0, of a complex such as {@code C3} in a list of so many. */
    public static int place(String id, int count) {
        Matcher number = Pattern.compile("(?i)C?(\\d{1,9})").matcher(id.strip());
        int place = number.matches() ? Integer.parseInt(number.group(1)) - 1 : -1;
        if (place < 0 || place >= count) {
            throw new InputException("the run has no complex " + InputException.quote(id)
                    + (count == 0 ? ", or any other" : ". Its complexes are C1 to " + id(count - 1)));
        }
        return place;
    }

    /**
     * Which members of a complex touch. All of it is empty in a run without contacts.
     *
     * @param unattached the members that touch no other, as far as is known
     */
    public record Wiring(List<Touch> touches, List<String> unattached, List<Clash> clashes) {
        public static final String FILE = "contacts.tsv";
        public static final Wiring NONE = new Wiring(List.of(), List.of(), List.of());

        /**
         * Two proteins that probably touch, and their row in {@code contacts.tsv}.
         *
         * @param support the files that speak for the pair or, if it is unlikely, against it
         * @param residuesA the first one's interface, as in {@code 12-15 48}; empty without a model
         */
        public record Touch(
                String complex,
                String proteinA,
                String proteinB,
                double probability,
                String support,
                List<String> residuesA,
                List<String> residuesB,
                String geneA,
                String geneB) {}

        /** Two proteins that bind the same site on a third, and so exclude each other. */
        public record Clash(String proteinA, String proteinB, String on) {}

        /** Puts the unattached members and the clashes into sentences. */
        public List<String> remarks(UnaryOperator<String> label) {
            Stream<String> loose = unattached.isEmpty()
                    ? Stream.of()
                    : Stream.of(
                            unattached.stream().map(label).collect(joining(", ", "No known contact attaches ", ".")));
            return Stream.concat(
                            loose,
                            clashes.stream()
                                    .map(clash -> label.apply(clash.proteinA) + " and " + label.apply(clash.proteinB)
                                            + " bind the same site on " + label.apply(clash.on)
                                            + ", and so exclude each other."))
                    .toList();
        }
    }
}
