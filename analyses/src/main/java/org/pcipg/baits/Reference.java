package org.pcipg.baits;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.pcipg.baits.BaitComplexes.BaitComplex;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Identifiers;
import org.pcipg.network.Names;
import org.pcipg.network.complexes.Overlaps;
import org.pcipg.network.complexes.Titles;
import org.pcipg.network.pairs.Pulldown;

/** The complexes to look for, cut to the background. Proteins that the table lacks are numbered after its own. */
final class Reference {
    /** A complex that passed the test. */
    record Hit(int complex, double pValue, double qValue) {}

    private final String source;
    private final boolean ownBackground;
    private final IntPredicate identified;
    private final List<String> proteins = new ArrayList<>();
    private final Map<String, Integer> numbers = new HashMap<>();
    private final Map<String, String> genes = new HashMap<>();
    private final BitSet background = new BitSet();
    private final List<String> titles = new ArrayList<>();
    private final Overlaps complexes = new Overlaps(List.of());

    /** By protein, the size of its smallest complex. */
    private final Map<Integer, Integer> smallest = new HashMap<>();

    /** A stated background gains the table's proteins, which were evidently there to be seen. */
    Reference(ComplexList list, Names names, List<String> stated, Identifiers identifiers) {
        source = list.sourceName();
        ownBackground = stated.isEmpty();
        identified = protein -> !names.aliases().get(protein).others().isEmpty();
        names.list().forEach(this::number);
        List<int[]> sets = list.inTermsOf(names).complexes().stream()
                .map(members -> members.stream().mapToInt(this::number).sorted().toArray())
                .toList();
        genes.putAll(identifiers.genes(proteins));
        IntStream.range(0, names.size())
                .filter(p -> !names.gene(p).isEmpty())
                .forEach(p -> genes.put(names.get(p), names.gene(p)));
        list.numbered(names); // refuses names of another kind
        if (ownBackground) {
            sets.forEach(set -> Arrays.stream(set).forEach(background::set));
        } else {
            state(stated, names);
        }
        Set<List<Integer>> met = new HashSet<>();
        for (int i = 0; i < sets.size(); i++) {
            int[] set = Arrays.stream(sets.get(i)).filter(background::get).toArray();
            if (set.length > 1 && met.add(Arrays.stream(set).boxed().toList())) {
                complexes.add(set);
                Arrays.stream(set).forEach(protein -> smallest.merge(protein, set.length, Math::min));
                titles.add(Titles.telling(
                        list.titles().get(i),
                        Arrays.stream(set).mapToObj(proteins::get).map(name -> genes.getOrDefault(name, name)),
                        set.length));
            }
        }
    }

    private void state(List<String> stated, Names names) {
        Map<String, Integer> folded = new HashMap<>();
        IntStream.range(names.size(), proteins.size()).forEach(i -> folded.put(Names.fold(proteins.get(i)), i));
        for (String name : stated) {
            int protein = names.find(name);
            background.set(protein >= 0 ? protein : folded.computeIfAbsent(Names.fold(name), absent -> number(name)));
        }
        if (2 * background.get(0, names.size()).cardinality() < Math.min(names.size(), stated.size())) {
            throw names.mismatch("the background", stated.get(stated.size() / 2));
        }
        background.set(0, names.size());
    }

    private int number(String protein) {
        return numbers.computeIfAbsent(protein, absent -> {
            proteins.add(protein);
            return proteins.size() - 1;
        });
    }

    int size() {
        return titles.size();
    }

    String summary() {
        return size() + " complexes of " + source + ", with " + (ownBackground ? "its " : "") + background.cardinality()
                + " proteins as the background";
    }

    List<Cover.Step> cover(String bait, List<String> preys, double limit) {
        int[] numbered = preys.stream().mapToInt(this::number).toArray();
        return Cover.of(complexes, size(), background, number(bait), numbered, limit);
    }

    BaitComplexes.Bait describe(Pulldown pulldown, double minScore, List<Hit> hits) {
        List<String> preys = pulldown.preys(minScore);
        Set<String> strong = Set.copyOf(preys);
        String gene = genes.getOrDefault(pulldown.bait(), "");
        Set<String> explained = new HashSet<>();
        List<BaitComplex> rows = new ArrayList<>();
        for (Hit hit : hits) {
            List<String> subunits = subunits(hit.complex, pulldown);
            List<String> found = subunits.stream().filter(strong::contains).toList();
            List<String> rest =
                    subunits.stream().filter(name -> !strong.contains(name)).toList();
            List<String> weak =
                    rest.stream().filter(pulldown.scores()::containsKey).toList();
            List<String> missing = rest.stream()
                    .filter(name -> !pulldown.scores().containsKey(name))
                    .toList();
            explained.addAll(found);
            rows.add(new BaitComplex(
                    pulldown.bait(),
                    pulldown.condition(),
                    titles.get(hit.complex),
                    found.size(),
                    subunits.size(),
                    subunits.size() < complexes.get(hit.complex).length,
                    hit.pValue,
                    hit.qValue,
                    found,
                    weak,
                    missing,
                    nearCopies(hit, hits, pulldown, strong),
                    gene,
                    genes(found),
                    genes(weak),
                    genes(missing)));
        }
        List<String> unexplained =
                preys.stream().filter(prey -> !explained.contains(prey)).toList();
        int bait = number(pulldown.bait());
        boolean stranger = !rows.isEmpty() && complexes.homes(bait).length == 0 && !identified.test(bait);
        return new BaitComplexes.Bait(
                pulldown.bait(),
                pulldown.condition(),
                preys.size(),
                rows,
                unexplained,
                gene,
                genes(unexplained),
                stranger ? rows.get(0).missing() : List.of());
    }

    private List<String> genes(List<String> some) {
        return genes.isEmpty()
                ? List.of()
                : some.stream().map(name -> genes.getOrDefault(name, name)).toList();
    }

    private List<String> subunits(int complex, Pulldown pulldown) {
        return Arrays.stream(complexes.get(complex))
                .mapToObj(proteins::get)
                .filter(name -> !name.equals(pulldown.bait()))
                .sorted(String.CASE_INSENSITIVE_ORDER)
                .toList();
    }

    /** A complex that lacks the rarer subunits must match by the rest, which it cannot if it is too large. */
    private IntStream matching(int[] set) {
        int[] order = complexes.rarestFirst(Arrays.stream(set));
        return IntStream.range(0, set.length - 1)
                .filter(i -> Overlaps.affinity(set.length - i, set.length, smallest.getOrDefault(order[i], 2))
                        >= Overlaps.MATCH)
                .flatMap(i -> Arrays.stream(complexes.homes(order[i])))
                .distinct()
                .sorted()
                .filter(other -> {
                    int[] theirs = complexes.get(other);
                    int shared = IntStream.of(theirs)
                            .map(p -> Arrays.binarySearch(set, p) < 0 ? 0 : 1)
                            .sum();
                    return Overlaps.match(shared, Overlaps.affinity(shared, set.length, theirs.length));
                });
    }

    private String nearCopies(Hit hit, List<Hit> hits, Pulldown pulldown, Set<String> preys) {
        return matching(complexes.get(hit.complex))
                .filter(other -> hits.stream().noneMatch(listed -> listed.complex == other))
                .filter(other -> {
                    List<String> subunits = subunits(other, pulldown);
                    return 2 * subunits.stream().filter(preys::contains).count() >= subunits.size();
                })
                .mapToObj(titles::get)
                .distinct()
                .collect(Collectors.joining("; "));
    }
}
