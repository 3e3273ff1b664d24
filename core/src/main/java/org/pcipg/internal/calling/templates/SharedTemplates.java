package org.pcipg.internal.calling.templates;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.calling.Templates;
import org.pcipg.internal.base.graph.Graph;
import org.pcipg.internal.base.parallel.Workers;
import org.pcipg.internal.calling.evidence.Agreement;
import org.pcipg.internal.calling.evidence.Backing;
import org.pcipg.internal.calling.evidence.Evidence;
import org.pcipg.internal.calling.evidence.Features;
import org.pcipg.internal.calling.evidence.Interactions;
import org.pcipg.internal.calling.evidence.Prospect;
import org.pcipg.network.Network;

/**
 * Whether proteins' homologues form a complex in another species, and whether they are paralogues of each other. Paralogy
 * counts only as far as no template explains it, as one does the rings of CCT and the proteasome.
 */
public final class SharedTemplates implements Evidence {
    private static final List<String> OF_A_SET = List.of("template_affinity", "share_in_template", "share_paralogous");
    private static final List<String> OF_A_MEMBER =
            List.of("fits_template", "share_paralogous", "seed_in_template", "seed_in_template_if_hit");

    private final Catalogue catalogue;
    private final Matches matches;
    private final boolean[] searched;
    private final Graph paralogues;

    public SharedTemplates(Catalogue catalogue, Homology homology, boolean[] searched) {
        this.catalogue = catalogue;
        this.searched = searched;
        matches =
                new Matches(catalogue.complexes(), catalogue.subunits().size(), homology.onSubunits(), searched.length);
        paralogues = Graph.of(
                searched.length,
                Stream.concat(homology.onParalogues().stream(), sharingBestSubunit(homology.onSubunits()))
                        .filter(hit -> hit.protein() != hit.target())
                        .flatMapToInt(hit -> IntStream.of(hit.protein(), hit.target()))
                        .toArray());
    }

    /** Proteins whose best hit is one subunit are paralogues, though a table of orthologues does not say so. */
    private static Stream<Hit> sharingBestSubunit(List<Hit> hits) {
        Map<Integer, Hit> best = new HashMap<>();
        Comparator<Hit> order = Comparator.comparing(Hit::score).thenComparing(Hit::target);
        hits.forEach(hit -> best.merge(hit.protein(), hit, BinaryOperator.maxBy(order)));
        return best.values().stream().collect(Collectors.groupingBy(Hit::target)).values().stream()
                .flatMap(family -> family.stream()
                        .flatMap(one ->
                                family.stream().limit(100).map(other -> new Hit(one.protein(), other.protein(), 1))));
    }

    /** Returns the evidence of templates that were read for a network, if there are any. */
    public static Optional<SharedTemplates> of(Templates templates, Network network) {
        if (templates
                .evidence()
                .filter(found -> found.searched.length != network.size())
                .isPresent()) {
            throw new IllegalArgumentException("the templates were read for another network");
        }
        return templates.evidence();
    }

    @Override
    public String name() {
        return "templates";
    }

    /** Whether measured pairs share templates more often than chance would have it. */
    public boolean agreesWith(Network network) {
        return Agreement.holds(network, matches::together);
    }

    @Override
    public Features ofEdges(Interactions pairs, Workers workers) {
        return pairs.ofMeasuredPairs(List.of("shared_template", "paralogous"), workers, (u, v) -> {
            double shared = searched[u] && searched[v] ? Math.sqrt(matches.together(u, v)) : Double.NaN;
            return new double[] {shared, paralogues.arc(u, v) >= 0 ? 1 - shared : 0};
        });
    }

    public String summary() {
        return "Templates: " + catalogue.complexes().size() + " complexes, with a homologue of "
                + (int) IntStream.range(0, searched.length)
                        .mapToDouble(this::hit)
                        .sum() + " of the " + searched.length + " proteins";
    }

    private double hit(int protein) {
        return matches.of(protein).isEmpty() ? 0 : 1;
    }

    @Override
    public Features ofSets(Interactions pairs, List<int[]> sets, Workers workers) {
        return Features.of(OF_A_SET, workers.map(sets, matches::tally, (set, tally) -> {
            List<Matches.Cover> covers = matches.covers(set, tally);
            long known = Arrays.stream(set).filter(protein -> searched[protein]).count();
            double affinity = known < 2
                    ? Double.NaN
                    : Math.sqrt(covers.stream()
                            .mapToDouble(Matches.Cover::affinity)
                            .max()
                            .orElse(0));
            return new double[] {affinity, shareInOne(covers, set), shareParalogous(set) * (1 - affinity)};
        }));
    }

    @Override
    public Features ofComplexes(Interactions pairs, List<int[]> complexes, Workers workers) {
        return ofSets(pairs, complexes, workers);
    }

    private static double shareInOne(List<Matches.Cover> covers, int[] set) {
        return covers.stream().mapToDouble(Matches.Cover::members).max().orElse(0) / set.length;
    }

    private double shareParalogous(int[] set) {
        return Arrays.stream(set)
                        .mapToDouble(protein -> paraloguesIn(set, protein))
                        .sum()
                / (set.length * (set.length - 1));
    }

    private double paraloguesIn(int[] set, int protein) {
        int count = 0;
        for (int arc = paralogues.start(protein); arc < paralogues.end(protein); arc++) {
            count += Arrays.binarySearch(set, paralogues.target(arc)) >= 0 ? 1 : 0;
        }
        return count;
    }

    @Override
    public Features ofMembers(Interactions pairs, List<Prospect> prospects, Workers workers) {
        List<List<double[]>> rows = workers.map(prospects, matches::tally, this::ofMembers);
        return Features.of(OF_A_MEMBER, rows.stream().flatMap(List::stream).toList());
    }

    /** A protein fits if it has a place in a template that holds much of the rest of the seed. */
    private List<double[]> ofMembers(Prospect prospect, Matches.Tally tally) {
        int[] seed = prospect.seed();
        List<Matches.Cover> covers = matches.covers(seed, tally);
        Map<Integer, Double> held =
                covers.stream().collect(Collectors.toMap(Matches.Cover::template, Matches.Cover::members));
        double share = shareInOne(covers, seed);
        List<double[]> rows = new ArrayList<>();
        for (int protein : prospect.proteins()) {
            int itself = rows.size() < seed.length ? 1 : 0;
            double fit = matches.of(protein).stream()
                    .mapToDouble(place -> place.weight()
                            * Math.max(0, held.getOrDefault(place.template(), 0.0) - itself * place.weight()))
                    .max()
                    .orElse(0);
            double fits = searched[protein] ? Math.sqrt(fit / (seed.length - itself)) : Double.NaN;
            rows.add(new double[] {
                fits, paraloguesIn(seed, protein) / (seed.length - itself) * (1 - fits), share, share * hit(protein)
            });
        }
        return rows;
    }

    /** Adds each set's best template to what backs it, and which of its members are paralogues. */
    public List<Backing> describe(List<int[]> sets, List<Backing> backings, Workers workers) {
        return workers.map(
                IntStream.range(0, sets.size()).boxed().toList(),
                matches::tally,
                (s, tally) -> describe(sets.get(s), backings.get(s), tally));
    }

    private Backing describe(int[] set, Backing backing, Matches.Tally tally) {
        Optional<Matches.Cover> best = matches.covers(set, tally).stream()
                .filter(cover -> cover.affinity() > 0)
                .max(Comparator.comparingDouble(Matches.Cover::affinity));
        return new Backing(
                backing.evidence(),
                best.map(cover -> catalogue.title(cover.template())).orElse(""),
                best.map(Matches.Cover::affinity).orElse(0.0).floatValue(),
                shareParalogous(set) >= 0.5,
                IntStream.range(0, set.length)
                        .mapToObj(i -> new Backing.Member(backing.member(i).evidence(), paraloguesIn(set, set[i]) > 0))
                        .toList());
    }
}
