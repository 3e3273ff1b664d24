package org.pcipg.comparison;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * What changed from the first condition, the baseline, to each of the others.
 *
 * @param changes the differences first, and of those the surest
 */
public record Comparison(List<Condition> conditions, double fdr, List<ComplexChange> changes) {
    public static final double DEFAULT_FDR = 0.1;

    public static Comparison of(List<Condition> conditions, double fdr) {
        Condition baseline = conditions.get(0);
        List<Catalogue.Entry> complexes = Catalogue.of(conditions);
        List<List<String>> compared = complexes.stream().map(Catalogue.Entry::members).toList();
        List<Contrast> contrasts = new ArrayList<>();
        for (Condition other : conditions.subList(1, conditions.size())) {
            Recurrence losses = new PairRecurrence(baseline.network(), other.network(), baseline.members(), compared);
            Recurrence gains = new PairRecurrence(other.network(), baseline.network(), other.members(), compared);
            complexes.forEach(complex -> contrasts.add(
                    new Contrast(complex, other.name(), losses.of(complex.members()), gains.of(complex.members()))));
        }
        Discoveries rates = new Discoveries(contrasts.stream().map(Contrast::tests).toList());
        return new Comparison(conditions, fdr, contrasts.stream().map(contrast -> contrast.judge(rates, fdr))
                .sorted(Comparator.comparing(ComplexChange::change).thenComparingDouble(ComplexChange::qValue)).toList());
    }

    public List<ComplexChange> changes(Change which) {
        return changes.stream().filter(complex -> complex.change() == which).toList();
    }
}
