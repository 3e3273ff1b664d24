package org.pcipg.function;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.statistics.distribution.HypergeometricDistribution;
import org.pcipg.annotation.Ontology;
import org.pcipg.io.Source;
import org.pcipg.network.Names;
import org.pcipg.network.Network;
import org.pcipg.network.complexes.Overlaps;
import org.pcipg.parallel.Cancellation;
import org.pcipg.run.Analysis;
import org.pcipg.run.Complex;
import org.pcipg.run.Prediction;
import org.pcipg.statistics.FalseDiscovery;

/**
 * The terms that each complex has more of than the network does, and a name for it from the best of them.
 *
 * @param hits by complex, best first
 * @param names by complex
 * @param byChance how many complexes have an enriched term once their members are dealt out at random
 */
public record Enrichment(List<List<Hit>> hits, List<String> names, long byChance, long tests, List<Source> inputs) {
    public static final Analysis.Kind KIND =
            new Analysis.Kind("enrich", "Enriched terms", Analysis.Basis.COMPLEXES, null);
    public static final Analysis.Table<Hit> TERMS = new Analysis.Table<>("enrich.tsv", Hit.class);
    public static final Analysis.Table<Name> NAMES = new Analysis.Table<>("enrich-names.tsv", Name.class);

    private static final double FALSE_DISCOVERY = 0.05;
    private static final int LARGEST_TERM = 500;
    private static final int MOST_PER_COMPLEX = 25;

    /**
     * A term that is enriched in a complex.
     *
     * @param members those that have it, of which there are {@code hits}
     * @param annotated the complex's members with any term from this source
     * @param background the network's proteins with any
     * @param qValue corrected over every complex and term
     * @param genes the members by their gene names, as far as those are known
     */
    public record Hit(
            String complex,
            String term,
            String name,
            String source,
            int hits,
            int annotated,
            int termSize,
            int background,
            double fold,
            double pValue,
            double qValue,
            List<String> members,
            List<String> genes) {}

    /** What a complex is called. */
    public record Name(String complex, String name) {}

    private record Trial(Library library, GeneSets.Term term, int complex, int annotated, double pValue) {
        Hit hit(int[] members, Names names, double qValue) {
            int background = library.annotated.cardinality();
            int size = term.members().length;
            double fold = (double) members.length / annotated / ((double) size / background);
            return new Hit(
                    Complex.id(complex),
                    term.id(),
                    term.name(),
                    library.source,
                    members.length,
                    annotated,
                    size,
                    background,
                    fold,
                    pValue,
                    qValue,
                    names.of(members),
                    names.genes(members));
        }
    }

    /** A source's terms that are worth testing. */
    private record Library(String source, List<GeneSets.Term> terms, Overlaps index, BitSet annotated) {
        static Library of(GeneSets sets) {
            BitSet annotated = new BitSet();
            sets.terms().forEach(term -> Arrays.stream(term.members()).forEach(annotated::set));
            List<GeneSets.Term> terms = sets.terms().stream()
                    .filter(term -> term.members().length >= 2 && term.members().length <= LARGEST_TERM)
                    .toList();
            Overlaps index =
                    new Overlaps(terms.stream().map(GeneSets.Term::members).toList());
            return new Library(sets.source(), terms, index, annotated);
        }

        /** Leaves out the tests that could never pass, and those that rest on one protein. */
        List<Trial> test(List<int[]> complexes) {
            int background = annotated.cardinality();
            Map<List<Integer>, Double> tails = new HashMap<>();
            List<Trial> trials = new ArrayList<>();
            for (int c = 0; c < complexes.size(); c++) {
                Cancellation.check();
                int drawn = (int)
                        Arrays.stream(complexes.get(c)).filter(annotated::get).count();
                for (Overlaps.Overlap overlap : index.with(complexes.get(c))) {
                    GeneSets.Term term = terms.get(overlap.index());
                    double p = overlap.shared() < 2
                            ? 1
                            : tails.computeIfAbsent(
                                    List.of(term.members().length, drawn, overlap.shared()),
                                    key -> HypergeometricDistribution.of(background, key.get(0), drawn)
                                            .survivalProbability(overlap.shared() - 1));
                    if (p <= FALSE_DISCOVERY) {
                        trials.add(new Trial(this, term, c, drawn, p));
                    }
                }
            }
            return trials;
        }
    }

    /** Tests a run's list by the hypergeometric distribution. */
    public static Enrichment of(Prediction run, List<GeneSets> sources) {
        List<Library> libraries = sources.stream().map(Library::of).toList();
        List<int[]> sets = run.sets();
        long tests = sets.size()
                * libraries.stream().mapToLong(library -> library.terms.size()).sum();
        Names proteins = run.network().names();
        List<List<Hit>> hits = enriched(sets, libraries, tests, proteins);
        List<int[]> shuffled =
                run.complexList().shuffled(proteins, run.settings().seed()).numbered(proteins);
        long byChance = withAny(enriched(shuffled, libraries, tests, proteins));
        Stream<String> names =
                IntStream.range(0, sets.size()).mapToObj(c -> name(sets.get(c), hits.get(c), run.network()));
        Stream<Source> inputs = sources.stream().flatMap(source -> source.inputs().stream());
        return new Enrichment(
                hits, names.toList(), byChance, tests, inputs.distinct().toList());
    }

    private static List<List<Hit>> enriched(List<int[]> sets, List<Library> libraries, long tests, Names proteins) {
        List<Trial> trials = libraries.stream()
                .flatMap(library -> library.test(sets).stream())
                .sorted(Comparator.comparingDouble(Trial::pValue))
                .toList();
        double[] qValues =
                FalseDiscovery.adjust(trials.stream().mapToDouble(Trial::pValue).toArray(), tests);
        List<List<Hit>> hits =
                Stream.<List<Hit>>generate(ArrayList::new).limit(sets.size()).toList();
        for (int i = 0; i < qValues.length && qValues[i] <= FALSE_DISCOVERY; i++) {
            Trial t = trials.get(i);
            if (hits.get(t.complex).size() < MOST_PER_COMPLEX) {
                int[] members = Arrays.stream(sets.get(t.complex))
                        .filter(protein -> Arrays.binarySearch(t.term.members(), protein) >= 0)
                        .toArray();
                hits.get(t.complex).add(t.hit(members, proteins, qValues[i]));
            }
        }
        return hits.stream().map(List::copyOf).toList();
    }

    /**
     * The best term that half the members have, where a component that matches the complex comes first, as it says what
     * the complex is. Failing those, the best-connected member.
     */
    private static String name(int[] set, List<Hit> hits, Network network) {
        return hits.stream()
                .filter(hit -> 2 * hit.members.size() >= set.length)
                .min(Comparator.comparing(hit -> !(hit.source.equals(Ontology.Aspect.COMPONENT.code())
                        && Overlaps.match(hit.hits, Overlaps.affinity(hit.hits, set.length, hit.termSize)))))
                .map(Hit::name)
                .orElseGet(() -> {
                    int centre = Collections.max(
                            Arrays.stream(set).boxed().toList(),
                            Comparator.comparingLong(u -> Arrays.stream(set)
                                    .filter(v -> network.graph().arc(u, v) >= 0)
                                    .count()));
                    return network.names().symbol(centre) + " and partners";
                });
    }

    private static long withAny(List<List<Hit>> hits) {
        return hits.stream().filter(some -> !some.isEmpty()).count();
    }

    public Analysis toAnalysis() {
        String summary = withAny(hits) + " of " + hits.size() + " complexes have an enriched term at a false-discovery"
                + " rate of " + FALSE_DISCOVERY + ", against " + byChance + " with the names shuffled.";
        String method = "Enrichment of terms held by 2 to " + LARGEST_TERM + " of the network's proteins was tested"
                + " against its annotated proteins by the hypergeometric distribution, with Benjamini–Hochberg"
                + " correction over all " + tests + " tests.";
        return KIND.result(summary, method, inputs)
                .with(TERMS, hits.stream().flatMap(List::stream))
                .with(NAMES, IntStream.range(0, names.size()).mapToObj(c -> new Name(Complex.id(c), names.get(c))));
    }
}
