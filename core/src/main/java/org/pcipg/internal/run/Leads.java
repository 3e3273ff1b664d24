package org.pcipg.internal.run;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcipg.internal.base.graph.Graph;
import org.pcipg.internal.input.structure.Words;
import org.pcipg.network.Names;
import org.pcipg.network.Network;
import org.pcipg.run.Complex;
import org.pcipg.run.Lead;
import org.pcipg.run.Novelty;
import org.pcipg.run.Prediction;

/** Ranks what a list proposes beyond the known complexes, and marks what should make a lab wary. */
public final class Leads {
    /** A sticky protein was seen with more partners than this share of the proteins, and with at least so many. */
    private static final double USUAL = 0.95;

    private static final int FEWEST_IF_STICKY = 10;

    /** Close paralogues share this part of their five-letter words, as sequences do that are about half identical. */
    private static final double SHARED_WORDS = 0.02;

    /** A few times the chance that two unrelated words are equal. */
    private static final double CHANCE_OF_WORD = 3e-6;

    private final Prediction run;
    private final Network network;
    private final Graph graph;

    /** By protein, its partners, but for those that only it brought down. */
    private final int[] sightings;

    private final int mostUsual;

    Leads(Prediction run) {
        this.run = run;
        network = run.network();
        graph = network.graph();
        sightings = new int[network.size()];
        network.forEachEdge((u, v, arc) -> {
            sightings[u] += onlyAsBait(u, v) ? 0 : 1;
            sightings[v] += onlyAsBait(v, u) ? 0 : 1;
        });
        mostUsual = Arrays.stream(sightings).sorted().toArray()[(int) (USUAL * sightings.length)];
    }

    /** Returns the leads among some of a run's complexes: the new subunits and then the new complexes, each best first. */
    public static List<Lead> of(Prediction run, List<Complex> complexes) {
        if (run.known() == null) {
            return List.of();
        }
        return complexes.stream()
                .flatMap(new Leads(run)::in)
                .sorted(Comparator.comparing(Lead::kind).thenComparingDouble(lead -> -lead.score()))
                .toList();
    }

    /** Returns, in words, those of a lead's flags that are set. */
    public static List<String> flags(Lead lead) {
        return Stream.of(
                        Boolean.TRUE.equals(lead.reciprocal()) ? "reciprocal" : "",
                        Boolean.TRUE.equals(lead.onlyBait())
                                ? (lead.kind() == Lead.Kind.NEW_SUBUNIT ? "only ever a bait" : "one bait")
                                : "",
                        lead.sticky() ? "sticky" : "",
                        Boolean.TRUE.equals(lead.paralogue()) ? "paralogue" : "")
                .filter(flag -> !flag.isEmpty())
                .toList();
    }

    private Stream<Lead> in(Complex complex) {
        return complex.status() == Novelty.Status.NEW
                ? Stream.of(lead(Lead.Kind.NEW_COMPLEX, complex, complex.subunits()))
                : complex.subunits().stream()
                        .filter(subunit -> complex.newSubunits().contains(subunit.protein()))
                        .map(subunit -> lead(Lead.Kind.NEW_SUBUNIT, complex, List.of(subunit)));
    }

    Lead lead(Lead.Kind kind, Complex complex, List<Complex.Subunit> proposed) {
        Names names = network.names();
        int[] members = complex.members().stream().mapToInt(names::find).toArray();
        int[] proteins = proposed.stream()
                .map(Complex.Subunit::protein)
                .mapToInt(names::find)
                .toArray();
        boolean whole = kind == Lead.Kind.NEW_COMPLEX;
        int baits = count(members, bait -> count(proteins, prey -> pulledDown(bait, prey)) > 0);
        int reciprocal = count(
                proteins, p -> count(members, m -> pulledDown(p, m)) > 0 && count(members, m -> pulledDown(m, p)) > 0);
        boolean onlyBait = whole
                ? baits == 1
                : count(members, m -> onlyAsBait(proteins[0], m))
                        == proposed.get(0).partnersInside();
        boolean directed = network.directed();
        return new Lead(
                kind,
                names.of(proteins),
                complex.id(),
                complex.knownAs(),
                complex.size(),
                whole ? complex.confidence() : proposed.get(0).probability(),
                whole ? complex.confidence() : score(proposed.get(0), complex),
                proposed.stream().mapToInt(Complex.Subunit::partnersInside).sum() / (whole ? 2 : 1),
                directed ? baits : null,
                directed ? reciprocal > 0 : null,
                List.of(),
                directed ? onlyBait : null,
                2 * count(proteins, p -> isSticky(p, members)) >= proteins.length,
                paralogue(proteins, members),
                names.genes(proteins));
    }

    /** A lone addition to a curated complex is likelier a subunit than one of a crowd, which is often another complex. */
    private static double score(Complex.Subunit subunit, Complex complex) {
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

    /** Whether more than half of the proteins have a close paralogue among the members. */
    private @Nullable Boolean paralogue(int[] proteins, int[] members) {
        if (count(proteins, p -> !sequence(p).isEmpty()) == 0) {
            return null;
        }
        return 2 * count(proteins, p -> hasParalogue(p, members)) > proteins.length;
    }

    private boolean hasParalogue(int protein, int[] members) {
        Words words = new Words(sequence(protein));
        double length = sequence(protein).length();
        return Arrays.stream(members)
                .filter(member -> member != protein)
                .mapToObj(this::sequence)
                .anyMatch(other -> words.sharedWith(other)
                        >= Words.LENGTH
                                + SHARED_WORDS * Math.min(length, other.length())
                                + CHANCE_OF_WORD * length * other.length());
    }

    private String sequence(int protein) {
        return run.chains().list().get(protein).sequence();
    }

    private static int count(int[] proteins, IntPredicate test) {
        return (int) Arrays.stream(proteins).filter(test).count();
    }
}
