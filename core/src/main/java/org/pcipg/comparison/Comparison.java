package org.pcipg.comparison;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;
import org.pcipg.io.Decimals;
import org.pcipg.io.Tsv;

/**
 * What changed from the first condition, the baseline, to each of the others.
 *
 * @param changes the differences first, and of those the surest
 */
public record Comparison(List<Condition> conditions, double fdr, List<ComplexChange> changes) {
    public List<ComplexChange> changes(Change which) {
        return changes.stream().filter(complex -> complex.change() == which).toList();
    }

    /** Returns a line of counts for each condition, and one on how to read them. */
    public String summary() {
        return conditions.stream().skip(1).map(this::counts).collect(joining("\n"))
                + "\nLost, gained and rewired are called at a false-discovery rate of " + Decimals.percent(fdr)
                + ". An unclear complex may have changed too: these data cannot tell.";
    }

    private String counts(Condition other) {
        return Stream.of(Change.values())
                .map(which -> changes(which).stream()
                                .filter(complex -> complex.condition().equals(other.name()))
                                .count()
                        + " " + Tsv.cell(which))
                .collect(joining(", ", "From " + conditions.get(0).name() + " to " + other.name() + ": ", "."));
    }
}
