package org.pcipg.comparison;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcipg.comparison.Comparison.Change;
import org.pcipg.comparison.Comparison.ComplexChange;
import org.pcipg.comparison.Comparison.ProteinChange;
import org.pcipg.io.InputException;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Names;
import org.pcipg.parallel.Workers;

/** Compares the evidence for each complex and protein between a baseline and other conditions. */
public final class Comparer {
    public static final double DEFAULT_FDR = 0.1;

    private double fdr = DEFAULT_FDR;
    private int threads = Runtime.getRuntime().availableProcessors();
    private @Nullable ComplexList given;

    /** The highest share of false ones among the complexes, and among the proteins, that are called changed. */
    public Comparer fdr(double value) {
        if (!(value > 0 && value < 1)) {
            throw new InputException("the false-discovery rate must lie between 0 and 1, not " + value);
        }
        fdr = value;
        return this;
    }

    /** Compares these complexes, where the conditions have most of their members, in place of the conditions' own. */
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
        Condition baseline = byProfiles ? aligned(conditions.get(0), conditions.get(0)) : conditions.get(0);
        JointList complexes = new JointList(conditions, given);
        List<Condition> sides = new ArrayList<>(List.of(baseline));
        List<ComplexChange> changes = new ArrayList<>();
        List<ProteinChange> proteins = new ArrayList<>();
        List<String> warnings = new ArrayList<>();
        try (Workers workers = new Workers(threads)) {
            for (Condition other : conditions.subList(1, conditions.size())) {
                checkNames(baseline, other, warnings);
                Roll roll = Roll.of(baseline, byProfiles ? aligned(other, baseline) : other);
                Measurements measured = byProfiles ? new ProfileChanges(roll, workers) : new PairChanges(roll);
                ChangeVerdicts verdicts = new ChangeVerdicts(roll, measured, complexes, fdr, workers);
                sides.add(roll.other());
                changes.addAll(verdicts.complexes());
                proteins.addAll(verdicts.proteins());
            }
        }
        if (changes.isEmpty()) {
            warnings.add("no condition shows a complex, so only the proteins were compared");
        }
        changes.sort(Comparator.comparing(ComplexChange::qValue));
        changes.sort(Comparator.comparing(row -> row.change().differs() ? Change.LOST : row.change()));
        proteins.sort(Comparator.comparing(ProteinChange::qValue));
        return new Comparison(sides, fdr, changes, proteins, warnings);
    }

    private static Condition aligned(Condition side, Condition baseline) {
        int[] twins = Roll.of(baseline, side).in(side);
        List<float[]> reference = baseline.profiles().get(0);
        Stream<List<float[]>> runs = side.profiles().stream().map(run -> Alignment.of(run, reference, twins));
        return side.withProfiles(runs.toList());
    }

    private static void checkNames(Condition baseline, Condition other, List<String> warnings) {
        Names names = baseline.network().names();
        Names own = other.network().names();
        long shared = names.list().stream().filter(n -> own.find(n) >= 0).count();
        if (Names.shareTooFew(shared, own.size(), names.size())) {
            throw names.mismatch(other.name(), own.get(own.size() / 2));
        } else if (2 * shared < Math.min(own.size(), names.size())) {
            warnings.add(other.name() + " shares only " + shared + " of its " + own.size() + " names with "
                    + baseline.name() + ". If they name proteins differently, give a table of identifiers");
        }
    }

    private static void check(List<Condition> conditions, boolean byProfiles) {
        if (conditions.size() < 2) {
            throw new InputException("a comparison needs two runs, or one whose baits have two conditions");
        } else if (conditions.stream().map(Condition::name).distinct().count() < conditions.size()) {
            throw new InputException("two conditions have the same name");
        }
        for (Condition other : conditions) {
            if (byProfiles && other.profiles().isEmpty()) {
                throw new InputException(other.name()
                        + " has no elution profiles, and another run has nothing else, so they cannot be compared");
            }
        }
    }
}
