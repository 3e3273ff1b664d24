package org.pcipg.organisation;

import static java.util.stream.Collectors.averagingDouble;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcipg.calling.Method;
import org.pcipg.evaluation.Protocol;
import org.pcipg.evaluation.Scores;
import org.pcipg.io.files.Decimals;
import org.pcipg.network.ComplexList;
import org.pcipg.network.complexes.Overlaps;
import org.pcipg.run.Analysis;
import org.pcipg.run.Complex;
import org.pcipg.run.Complex.Family;
import org.pcipg.run.Prediction;
import org.pcipg.statistics.FalseDiscovery;
import org.pcipg.statistics.Seeds;
import org.pcipg.statistics.Welch;

/**
 * The core and the attachments of each group of isoforms (§4.11). A core subunit is more frequent in its group than
 * outside it, by a one-sided Welch test, and is in at least two thirds of the group, as Gavin et al. (2006) ask. It is
 * never a protein that the list leaves out, or one that only some forms of the complex have.
 */
public record Cores(Prediction run, Seeding seeding, List<Group> groups) {
    public static final Analysis.Kind KIND =
            new Analysis.Kind("cores", "Cores and attachments", Analysis.Basis.COMPLEXES, null);
    public static final Analysis.Table<Role> ROLES = new Analysis.Table<>("cores.tsv", Role.class);

    private static final double FALSE_DISCOVERY = 0.05;
    private static final double USUALLY = 2.0 / 3;

    /** What the isoforms gather around. */
    public enum Seeding {
        /** Each listed complex. */
        LIST,
        /** The sets of highest degree, as in the paper. */
        DEGREE
    }

    /**
     * A protein of a group.
     *
     * @param frequency the share of the group's isoforms that have it
     * @param elsewhere the share of all other isoforms that do
     * @param pValue NaN in a group of one, which has no core
     * @param listed whether the list has it: in the group's complex or, where the list is the isoforms, in any of them
     * @param exchangeable whether it is in an arm or a slot of that complex
     */
    public record Subunit(
            int protein,
            double frequency,
            double elsewhere,
            double pValue,
            double qValue,
            boolean listed,
            boolean exchangeable) {
        public boolean isCore() {
            return listed && !exchangeable && qValue <= FALSE_DISCOVERY && frequency >= USUALLY;
        }
    }

    /**
     * A group of isoforms.
     *
     * @param complex the place in the run's list of the complex that it stands for
     */
    public record Group(int complex, int isoforms, List<Subunit> subunits) {
        public int[] core() {
            return subunits.stream()
                    .filter(Subunit::isCore)
                    .mapToInt(Subunit::protein)
                    .toArray();
        }
    }

    /** A {@link Subunit} as {@code cores.tsv} has it: {@code core} or {@code attachment}, and listed if it is in that complex. */
    public record Role(
            String complex,
            String group,
            int isoforms,
            String protein,
            String role,
            boolean listed,
            double frequency,
            double frequencyElsewhere,
            double pValue,
            double qValue,
            String gene) {}

    /** Gathers around the list where that has no near-copies, and otherwise by degree. */
    public static Cores of(Prediction run) {
        return of(run, run.settings().calling() == Method.TOP_Q ? Seeding.DEGREE : Seeding.LIST);
    }

    public static Cores of(Prediction run, Seeding seeding) {
        int proteins = run.network().size();
        List<int[]> sets = run.sets();
        List<int[]> isoforms = Isoforms.of(run, sets);
        List<int[]> seeds = seeding == Seeding.LIST ? sets : Isoforms.apart(Isoforms.byDegree(isoforms, proteins));
        List<List<int[]>> gathered = Isoforms.around(seeds, isoforms);
        int[] everywhere = Isoforms.counts(isoforms, proteins);
        List<List<Subunit>> tested = gathered.stream()
                .map(group -> test(group, everywhere, isoforms.size()))
                .toList();
        DoubleStream pValues = tested.stream().flatMap(List::stream).mapToDouble(Subunit::pValue);
        var qValues = Arrays.stream(FalseDiscovery.adjust(pValues.toArray())).iterator();
        Overlaps listed = new Overlaps(sets);
        List<Family> families = run.families();
        List<Group> groups = new ArrayList<>();
        for (int g = 0; g < seeds.size(); g++) {
            int complex = listed.closest(seeds.get(g)).orElseThrow().index();
            Family family = families.get(complex);
            List<Subunit> subunits = new ArrayList<>();
            for (Subunit s : tested.get(g)) {
                boolean has = run.settings().calling() != Method.COHESION
                        || Arrays.binarySearch(sets.get(complex), s.protein) >= 0;
                boolean varies = family.armOf(s.protein) >= 0 || family.alternativesTo(s.protein).length > 0;
                subunits.add(
                        new Subunit(s.protein, s.frequency, s.elsewhere, s.pValue, qValues.nextDouble(), has, varies));
            }
            groups.add(new Group(complex, gathered.get(g).size(), List.copyOf(subunits)));
        }
        return new Cores(run, seeding, List.copyOf(groups));
    }

    private static List<Subunit> test(List<int[]> group, int[] everywhere, int isoforms) {
        Map<Integer, Integer> counts = new TreeMap<>();
        group.stream().flatMapToInt(Arrays::stream).forEach(protein -> counts.merge(protein, 1, Integer::sum));
        List<Subunit> subunits = new ArrayList<>();
        counts.forEach((protein, count) -> {
            Welch.Sample inside = Welch.Sample.ofHits(count, group.size());
            Welch.Sample outside = Welch.Sample.ofHits(everywhere[protein] - count, isoforms - group.size());
            subunits.add(new Subunit(
                    protein, inside.mean(), outside.mean(), Welch.greater(inside, outside), Double.NaN, false, false));
        });
        return subunits;
    }

    /** The cores of two or more. */
    public List<int[]> cores() {
        return groups.stream().map(Group::core).filter(core -> core.length >= 2).toList();
    }

    /** The control: as many proteins as each of the {@link #cores} has, drawn at random from its group. */
    public List<int[]> drawnAtRandom() {
        Random random = new Random(Seeds.of(run.settings().seed(), "cores", 0));
        return groups.stream()
                .filter(group -> group.core().length >= 2)
                .map(group -> {
                    List<Subunit> dealt = new ArrayList<>(group.subunits);
                    Collections.shuffle(dealt, random);
                    List<Subunit> drawn = dealt.subList(0, group.core().length);
                    return drawn.stream().mapToInt(Subunit::protein).sorted().toArray();
                })
                .toList();
    }

    /** Returns the table, and the cores' score against known ones if those are given. */
    public Analysis toAnalysis(@Nullable ComplexList known) {
        List<int[]> listed = run.sets();
        String method = "Near-copies of each complex (affinity at least " + Overlaps.MATCH
                + ") were grouped, as its alternative versions, around "
                + (seeding == Seeding.LIST ? "the listed complexes" : "the sets of highest degree")
                + ". Core subunits were in at least two thirds of a group, and more frequent there than elsewhere"
                + " (one-sided Welch test, false-discovery rate " + FALSE_DISCOVERY + "), and were in no slot or arm.";
        return KIND.result(summary(listed, known), method, known == null ? List.of() : known.sources())
                .with(ROLES, IntStream.range(0, groups.size()).boxed().flatMap(g -> roles(g, listed)));
    }

    private Stream<Role> roles(int place, List<int[]> listed) {
        Group group = groups.get(place);
        return group.subunits.stream()
                .sorted(Comparator.comparingDouble(s -> -s.frequency))
                .map(s -> new Role(
                        Complex.id(group.complex),
                        "G" + (place + 1),
                        group.isoforms,
                        run.network().names().get(s.protein),
                        s.isCore() ? "core" : "attachment",
                        Arrays.binarySearch(listed.get(group.complex), s.protein) >= 0,
                        s.frequency,
                        s.elsewhere,
                        s.pValue,
                        s.qValue,
                        run.network().names().gene(s.protein)));
    }

    private String summary(List<int[]> listed, @Nullable ComplexList known) {
        List<int[]> cores = cores();
        if (cores.isEmpty()) {
            return "None of the " + groups.size() + " complexes has a core.";
        }
        List<int[]> drawn = drawnAtRandom();
        String summary = cores.size() + " of " + groups.size() + " complexes have a core. Within a core "
                + density(cores) + " of pairs interact, against " + density(drawn)
                + " among as many proteins drawn from the versions of the same complex.";
        if (known == null) {
            return summary;
        }
        List<int[]> reference = Protocol.DEFAULT.detectable(known, run.network());
        Function<List<int[]>, String> score = sets ->
                Decimals.brief(Scores.of(sets, reference, Protocol.DEFAULT).matchedF1());
        return summary + "\nMatched F1 against " + known.sourceName() + ": " + score.apply(cores) + ", against "
                + score.apply(drawn) + " for the drawn sets and " + score.apply(listed)
                + " for the listed complexes.";
    }

    private String density(List<int[]> sets) {
        return Decimals.percent(
                sets.stream().collect(averagingDouble(run.network().graph()::density)));
    }
}
