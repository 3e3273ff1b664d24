package org.pcipg.comparison;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.pcipg.comparison.Comparison.ComplexChange;
import org.pcipg.comparison.Condition.Listed;
import org.pcipg.internal.base.parallel.Workers;
import org.pcipg.internal.input.complexes.Titles;
import org.pcipg.io.InputException;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Names;

/**
 * Compares the evidence for each complex between a baseline and other conditions.
 *
 * <pre>{@code
 * Comparison changes = new Comparer().compare(List.of(Condition.of("WT", wild), Condition.of("mutant", mutant)));
 * }</pre>
 */
public final class Comparer {
    public static final double DEFAULT_FDR = 0.1;

    private double fdr = DEFAULT_FDR;
    private int threads = Runtime.getRuntime().availableProcessors();
    private @Nullable ComplexList given;

    /** The highest share of false ones among the complexes that are called changed. */
    public Comparer fdr(double value) {
        if (!(value > 0 && value < 1)) {
            throw new InputException("the false-discovery rate must lie between 0 and 1, not " + value);
        }
        fdr = value;
        return this;
    }

    /** Compares these complexes, where a condition shows most of their members, in place of the conditions' own. */
    public Comparer complexes(ComplexList value) {
        given = value;
        return this;
    }

    public Comparer threads(int value) {
        threads = value;
        return this;
    }

    /** The first condition is the baseline. */
    public Comparison compare(List<Condition> conditions) {
        boolean byProfiles = conditions.stream().anyMatch(Condition::isFromProfiles);
        check(conditions, byProfiles);
        List<Condition> sides = given == null ? conditions : withComplexes(conditions, given);
        List<Listed> complexes = JointList.of(sides);
        List<Tallies> tallies = new ArrayList<>();
        try (Workers workers = new Workers(threads)) {
            for (Condition other : sides.subList(1, sides.size())) {
                tallies.addAll(tallies(List.of(sides.get(0), other), complexes, byProfiles, workers));
            }
        }
        tallies.removeIf(complex -> given != null && !complex.isShown());
        if (tallies.isEmpty()) {
            throw new InputException("no condition shows a complex, so there is nothing to compare");
        }
        Discoveries rates = new Discoveries(tallies.stream().map(Tallies::tests).toList());
        List<ComplexChange> changes = tallies.stream()
                .sorted(Comparator.comparingDouble(Tallies::leastPValue))
                .map(complex -> complex.judge(rates, fdr))
                .sorted(Comparator.comparing(ComplexChange::change))
                .toList();
        return new Comparison(List.copyOf(conditions), fdr, changes);
    }

    private static void check(List<Condition> conditions, boolean byProfiles) {
        if (conditions.size() < 2) {
            throw new InputException("a comparison needs two runs, or one whose baits have two conditions");
        }
        if (conditions.stream().map(Condition::name).distinct().count() < conditions.size()) {
            throw new InputException("two conditions have the same name");
        }
        Names names = conditions.get(0).network().names();
        for (Condition other : conditions) {
            if (byProfiles && other.profiles().isEmpty()) {
                throw new InputException(other.name()
                        + " has no elution profiles, and another run has nothing else, so they cannot be compared");
            }
            List<String> own = other.network().names().list();
            long shared = own.stream().filter(name -> names.find(name) >= 0).count();
            if (Names.shareTooFew(shared, own.size(), names.size())) {
                throw names.mismatch(other.name(), own.get(own.size() / 2));
            }
        }
    }

    /** Of entries that differ only in proteins that no condition has, the smallest stands for all. */
    private static List<Condition> withComplexes(List<Condition> conditions, ComplexList list) {
        list.numbered(conditions.get(0).network().names()); // refuses names of another kind
        Map<Set<String>, Listed> distinct = new LinkedHashMap<>();
        for (int i = 0; i < list.titles().size(); i++) {
            Set<String> members = list.complexes().get(i);
            distinct.merge(
                    members.stream()
                            .filter(member -> conditions.stream()
                                    .anyMatch(side -> side.network().names().find(member) >= 0))
                            .collect(Collectors.toSet()),
                    new Listed(
                            Titles.telling(
                                    list.titles().get(i),
                                    members.stream().map(member -> symbol(member, conditions)),
                                    members.size()),
                            "",
                            List.copyOf(members)),
                    (one, other) -> other.members().size() < one.members().size() ? other : one);
        }
        List<Listed> complexes = List.copyOf(distinct.values());
        return conditions.stream().map(side -> side.withComplexes(complexes)).toList();
    }

    private static String symbol(String protein, List<Condition> conditions) {
        String gene = Condition.gene(protein, conditions);
        return gene.isEmpty() ? protein : gene;
    }

    private static List<Tallies> tallies(
            List<Condition> two, List<Listed> complexes, boolean byProfiles, Workers workers) {
        List<Recurrence> ways =
                workers.map(2, way -> recurrence(two.get(way), two.get(1 - way), complexes, byProfiles));
        return workers.map(complexes.size(), c -> {
            List<String> members = complexes.get(c).members();
            return new Tallies(
                    complexes.get(c),
                    members.stream().map(member -> Condition.gene(member, two)).toList(),
                    two.get(0).name(),
                    two.get(1).name(),
                    ways.get(0).of(members),
                    ways.get(1).of(members));
        });
    }

    private static Recurrence recurrence(Condition from, Condition to, List<Listed> complexes, boolean byProfiles) {
        if (byProfiles) {
            return new ElutionRecurrence(new Correlations(from), new Correlations(to), Condition.members(complexes));
        }
        return new PairRecurrence(
                from.network(), to.network(), Condition.members(from.complexes()), Condition.members(complexes));
    }
}
