package org.pcipg.calling.templates;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.calling.Templates;
import org.pcipg.calling.evidence.Evidence;
import org.pcipg.calling.evidence.Features;
import org.pcipg.calling.results.Backing;
import org.pcipg.graph.Graph;
import org.pcipg.network.Network;

/**
 * Whether proteins' homologues form a complex in another species, and whether they are paralogues of each other. Paralogy
 * counts only as far as no template explains it, as one does the rings of CCT and the proteasome.
 */
public final class SharedTemplates implements Evidence {
    private static final List<String> TERMS = List.of("known", "shared_template", "paralogous");

    private final Catalogue catalogue;
    private final TemplateMatches matches;
    private final boolean[] searched;
    private final Graph paralogues;

    public SharedTemplates(Catalogue catalogue, Homology homology, boolean[] searched) {
        this.catalogue = catalogue;
        this.searched = searched;
        matches = new TemplateMatches(
                catalogue.complexes(), catalogue.subunits().size(), homology.onSubunits(), searched.length);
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
        Optional<SharedTemplates> given = Optional.ofNullable(((MatchedTemplates) templates).evidence());
        if (given.filter(found -> found.searched.length != network.size()).isPresent()) {
            throw new IllegalArgumentException("the templates were read for another network");
        }
        return given;
    }

    @Override
    public String name() {
        return "templates";
    }

    @Override
    public List<String> terms() {
        return TERMS;
    }

    /** A protein is known if it has a place in any template. */
    @Override
    public double[] ofPair(int u, int v) {
        double shared = Math.sqrt(matches.together(u, v));
        return new double[] {hit(u) * hit(v), shared, paralogues.arc(u, v) >= 0 ? 1 - shared : 0};
    }

    public String summary() {
        return "Templates: " + catalogue.complexes().size() + " complexes, with a homologue of "
                + (int) IntStream.range(0, searched.length)
                        .mapToDouble(this::hit)
                        .sum() + " of the " + searched.length + " proteins";
    }

    /** By protein, the templates' subunit whose place it fills, or -1. */
    public List<Integer> places() {
        return IntStream.range(0, searched.length).mapToObj(matches::subunitOf).toList();
    }

    private double hit(int protein) {
        return matches.of(protein).isEmpty() ? 0 : 1;
    }

    /** A set's pairs cannot tell whether it is a whole template or a part of one. */
    @Override
    public Features ofSets(IntFunction<int[]> sets) {
        return Evidence.super.ofSets(sets).and(new Features(List.of("template_affinity"), s -> new double[] {
            Math.sqrt(matches.closest(sets.apply(s))
                    .map(TemplateMatches.Cover::affinity)
                    .orElse(0.0))
        }));
    }

    /** Adds a set's best template to what backs it, and which of its members are paralogues. */
    public Backing describe(int[] set, Backing backing) {
        Optional<TemplateMatches.Cover> best = matches.closest(set);
        long[] kin = Arrays.stream(set)
                .mapToLong(u -> Arrays.stream(set)
                        .filter(v -> paralogues.arc(u, v) >= 0)
                        .count())
                .toArray();
        return new Backing(
                backing.evidence(),
                best.map(cover -> catalogue.title(cover.template())).orElse(""),
                best.map(TemplateMatches.Cover::affinity).orElse(0.0).floatValue(),
                2 * Arrays.stream(kin).sum() >= set.length * (set.length - 1L),
                IntStream.range(0, set.length)
                        .mapToObj(i -> new Backing.Member(backing.member(i).evidence(), kin[i] > 0))
                        .toList());
    }
}
