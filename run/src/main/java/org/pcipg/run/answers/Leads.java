package org.pcipg.run.answers;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcipg.graph.Graph;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Network;
import org.pcipg.network.complexes.Overlaps;
import org.pcipg.protein.structure.Words;
import org.pcipg.run.Complex;
import org.pcipg.run.Lead;
import org.pcipg.run.Novelty;
import org.pcipg.run.Prediction;

/** Ranks what a list proposes beyond the known complexes, and marks what should make a lab wary. */
public final class Leads {
    /** A sticky protein was seen with more partners than this share of the proteins, and with at least so many. */
    private static final double USUAL = 0.95;

    private static final int FEWEST_IF_STICKY = 10;

    private final Prediction run;
    private final Network network;
    private final Graph graph;

    /** By protein, its partners, but for those that only it brought down. */
    private final int[] sightings;

    private final int mostUsual;

    private final KnownComplexes known;
    private final OldSymbols oldSymbols;

    Leads(Prediction run, ComplexList curated) {
        this.run = run;
        network = run.network();
        graph = network.graph();
        known = new KnownComplexes(curated, network.names());
        oldSymbols = new OldSymbols(known, network.names(), run.sets());
        sightings = new int[network.size()];
        int[] reverse = graph.reverseArcs();
        for (int protein = 0; protein < sightings.length; protein++) {
            for (int arc = graph.start(protein); arc < graph.end(protein); arc++) {
                sightings[protein] += network.pulledDown(arc) && !network.pulledDown(reverse[arc]) ? 0 : 1;
            }
        }
        int[] sorted = sightings.clone();
        Arrays.sort(sorted);
        mostUsual = sorted[(int) (USUAL * sorted.length)];
    }

    /** Returns the leads among some of a run's complexes: the new subunits and then the new complexes, each best first. */
    public static List<Lead> of(Prediction run, List<Complex> complexes) {
        ComplexList known = run.known();
        if (known == null) {
            return List.of();
        }
        Leads leads = new Leads(run, known);
        List<Lead> all = new ArrayList<>();
        for (Complex complex : complexes) {
            if (complex.status() == Novelty.Status.NEW) {
                all.add(leads.whole(complex));
            }
            for (Complex.Subunit subunit : complex.subunits()) {
                if (complex.newSubunits().contains(subunit.protein())) {
                    all.add(leads.subunit(complex, subunit));
                }
            }
        }
        all.sort(Comparator.comparing(Lead::kind).thenComparingDouble(lead -> -lead.score()));
        return List.copyOf(all);
    }

    /** Returns, in words, those of a lead's flags that are set. */
    public static List<String> flags(Lead lead) {
        return Stream.of(
                        Boolean.TRUE.equals(lead.reciprocal()) ? "reciprocal" : "",
                        Boolean.TRUE.equals(lead.onlyBait())
                                ? (lead.kind() == Lead.Kind.NEW_SUBUNIT ? "only ever a bait" : "one bait")
                                : "",
                        lead.sticky() ? "sticky" : "",
                        Boolean.TRUE.equals(lead.paralogue()) ? "paralogue" : "",
                        lead.template().isEmpty() ? "" : "known in another species, as " + lead.template(),
                        lead.perhapsSameAs().isEmpty()
                                ? ""
                                : "perhaps another name of " + String.join(" or ", lead.perhapsSameAs()))
                .filter(flag -> !flag.isEmpty())
                .toList();
    }

    Lead subunit(Complex complex, Complex.Subunit subunit) {
        int[] members = numbered(complex);
        int protein = network.names().find(subunit.protein());
        Integer baits = subunit.pulledDownBy();
        return new Lead(
                Lead.Kind.NEW_SUBUNIT,
                List.of(subunit.protein()),
                complex.id(),
                complex.knownAs(),
                complex.size(),
                subunit.probability(),
                score(subunit, complex),
                subunit.partnersInside(),
                baits,
                baits == null ? null : isReciprocal(protein, members),
                subunit.evidence(),
                baits == null ? null : count(members, m -> onlyAsBait(protein, m)) == subunit.partnersInside(),
                isSticky(protein, members),
                paralogue(subunit.paralogue(), new int[] {protein}, members),
                network.names().genes(protein),
                oldSymbols.perhapsSameAs(protein, members),
                known.homeOf(protein, members),
                "");
    }

    private Lead whole(Complex complex) {
        int[] members = numbered(complex);
        boolean directed = network.directed();
        int baits = directed ? count(members, bait -> count(members, prey -> pulledDown(bait, prey)) > 0) : 0;
        return new Lead(
                Lead.Kind.NEW_COMPLEX,
                complex.members(),
                complex.id(),
                complex.knownAs(),
                complex.size(),
                complex.confidence(),
                complex.confidence(),
                complex.subunits().stream()
                                .mapToInt(Complex.Subunit::partnersInside)
                                .sum()
                        / 2,
                directed ? baits : null,
                directed ? count(members, m -> isReciprocal(m, members)) > 0 : null,
                complex.evidence(),
                directed ? baits == 1 : null,
                2 * count(members, m -> isSticky(m, members)) >= members.length,
                paralogue(complex.paralogueFamily(), members, members),
                complex.genes(),
                List.of(),
                "",
                complex.templateAffinity() >= Overlaps.MATCH ? complex.template() : "");
    }

    private int[] numbered(Complex complex) {
        return complex.members().stream().mapToInt(network.names()::find).toArray();
    }

    private boolean isReciprocal(int protein, int[] members) {
        return count(members, m -> pulledDown(protein, m)) > 0 && count(members, m -> pulledDown(m, protein)) > 0;
    }

    /** A lone addition to a curated complex is likelier a subunit than one of a crowd, which is often another complex. Runs without probabilities go by their confidences. */
    private static double score(Complex.Subunit subunit, Complex complex) {
        if (Double.isNaN(subunit.probability())) {
            return complex.confidence() / Math.sqrt(complex.newSubunits().size());
        }
        double expected = complex.subunits().stream()
                .filter(one -> complex.newSubunits().contains(one.protein()))
                .mapToDouble(Complex.Subunit::probability)
                .sum();
        return subunit.probability() * subunit.probability() / Math.sqrt(expected);
    }

    private boolean pulledDown(int bait, int prey) {
        int arc = graph.arc(bait, prey);
        return arc >= 0 && network.pulledDown(arc);
    }

    private boolean onlyAsBait(int protein, int partner) {
        return network.directed() && pulledDown(protein, partner) && !pulledDown(partner, protein);
    }

    /** A member of a large complex has many partners too, so three quarters of them must lie outside. */
    private boolean isSticky(int protein, int[] members) {
        int inside = count(members, m -> graph.arc(protein, m) >= 0 && !onlyAsBait(protein, m));
        return sightings[protein] > mostUsual && sightings[protein] >= Math.max(FEWEST_IF_STICKY, 4 * inside);
    }

    /** Whether the templates' search says so, or more than half of the proteins have a close paralogue among the members. */
    private @Nullable Boolean paralogue(@Nullable Boolean searched, int[] proteins, int[] members) {
        if (Boolean.TRUE.equals(searched) || count(proteins, p -> !sequence(p).isEmpty()) == 0) {
            return searched;
        }
        return 2 * count(proteins, p -> hasParalogue(p, members)) > proteins.length;
    }

    private boolean hasParalogue(int protein, int[] members) {

        return Arrays.stream(members)
                .filter(member -> member != protein)
                .mapToObj(this::sequence)
                .anyMatch(other -> Words.areParalogues(sequence(protein), other));
    }

    private String sequence(int protein) {
        return run.chains().list().get(protein).sequence();
    }

    private static int count(int[] proteins, IntPredicate test) {
        int count = 0;
        for (int protein : proteins) {
            count += test.test(protein) ? 1 : 0;
        }
        return count;
    }
}
