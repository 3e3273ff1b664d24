package org.pcipg.comparison;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.comparison.Comparison.Change;
import org.pcipg.comparison.Comparison.ComplexChange;
import org.pcipg.comparison.Recurrence.Outcome;
import org.pcipg.comparison.Recurrence.Tally;

/**
 * The evidence on one complex in two conditions, and the verdict. "Shared" needs evidence of its own, and is never
 * just a test that failed.
 *
 * @param genes by member, the name of its gene or nothing
 * @param losses what the other condition has of the baseline's pairs
 * @param gains the reverse
 */
record Tallies(
        Condition.Listed complex,
        List<String> genes,
        String baseline,
        String condition,
        Outcome losses,
        Outcome gains) {
    List<Surprise> tests() {
        return Stream.concat(tests(losses), tests(gains)).toList();
    }

    private static Stream<Surprise> tests(Outcome outcome) {
        return Stream.concat(Stream.of(outcome.whole()), outcome.subunits().stream())
                .map(Tally::surprise);
    }

    double leastPValue() {
        return tests().stream().mapToDouble(Surprise::pValue).min().orElseThrow();
    }

    /** Whether either condition ties most of the members to others. */
    boolean isShown() {
        return Stream.of(losses, gains)
                .anyMatch(outcome -> 2
                                * outcome.subunits().stream()
                                        .filter(subunit -> subunit.again() > 0)
                                        .count()
                        > complex.members().size());
    }

    ComplexChange judge(Discoveries rates, double fdr) {
        List<ComplexChange.Subunit> subunits = IntStream.range(
                        0, complex.members().size())
                .mapToObj(i -> subunit(i, rates, fdr))
                .toList();
        double lost = tests(losses).mapToDouble(rates::qValue).min().orElseThrow();
        double gained = tests(gains).mapToDouble(rates::qValue).min().orElseThrow();
        Change change;
        if (lost <= fdr && gained > fdr && isGone(losses, subunits)) {
            change = Change.LOST;
        } else if (gained <= fdr && lost > fdr && isGone(gains, subunits)) {
            change = Change.GAINED;
        } else if (Math.min(lost, gained) <= fdr) {
            change = Change.REWIRED;
        } else if (areMost(subunits, Change.SHARED)
                && !losses.whole().atMost(Recurrence.APART)
                && !gains.whole().atMost(Recurrence.APART)) {
            change = Change.SHARED;
        } else {
            change = areMost(subunits, Change.NOT_MEASURED) ? Change.NOT_MEASURED : Change.UNCLEAR;
        }
        return new ComplexChange(
                complex.id(),
                complex.knownAs(),
                baseline,
                condition,
                change,
                Math.min(lost, gained),
                gains.whole().again(),
                gains.whole().expected(),
                losses.whole().again(),
                losses.whole().expected(),
                named(subunits, Change.LOST),
                named(subunits, Change.GAINED),
                leaning(subunits, -1),
                leaning(subunits, 1),
                named(subunits, Change.NOT_MEASURED),
                complex.members(),
                subunits,
                genes(subunits, subunit -> true),
                genes(subunits, subunit -> subunit.change() == Change.LOST),
                genes(subunits, subunit -> subunit.change() == Change.GAINED));
    }

    private List<String> genes(List<ComplexChange.Subunit> subunits, Predicate<ComplexChange.Subunit> wanted) {
        return genes.stream().allMatch(String::isEmpty)
                ? List.of()
                : subunits.stream()
                        .filter(wanted)
                        .map(subunit -> subunit.gene().isEmpty() ? subunit.protein() : subunit.gene())
                        .toList();
    }

    private static boolean isGone(Outcome outcome, List<ComplexChange.Subunit> subunits) {
        return outcome.whole().atMost(Recurrence.GONE) && !areMost(subunits, Change.NOT_MEASURED);
    }

    private static boolean areMost(List<ComplexChange.Subunit> subunits, Change change) {
        return 2 * named(subunits, change).size() > subunits.size();
    }

    private static List<String> named(List<ComplexChange.Subunit> subunits, Change change) {
        return subunits.stream()
                .filter(subunit -> subunit.change() == change)
                .map(ComplexChange.Subunit::protein)
                .toList();
    }

    /** The unclear subunits whose partners fell in number, for -1, or rose, for 1. */
    private static List<String> leaning(List<ComplexChange.Subunit> subunits, int sign) {
        return named(
                subunits.stream()
                        .filter(subunit ->
                                Integer.signum(subunit.pairsInCondition() - subunit.pairsInBaseline()) == sign)
                        .toList(),
                Change.UNCLEAR);
    }

    private ComplexChange.Subunit subunit(int member, Discoveries rates, double fdr) {
        Tally loss = losses.subunits().get(member);
        Tally gain = gains.subunits().get(member);
        double lost = rates.qValue(loss.surprise());
        double gained = rates.qValue(gain.surprise());
        Change change;
        if (Math.min(lost, gained) <= fdr) {
            change = lost <= gained ? Change.LOST : Change.GAINED;
        } else if (loss.atMost(Recurrence.GONE) || gain.atMost(Recurrence.GONE)) {
            change = Change.UNCLEAR;
        } else {
            change = loss.again() > 0 && gain.again() > 0 ? Change.SHARED : Change.NOT_MEASURED;
        }
        return new ComplexChange.Subunit(
                complex.id(),
                condition,
                complex.members().get(member),
                change,
                Math.min(lost, gained),
                gain.again(),
                gain.expected(),
                loss.again(),
                loss.expected(),
                genes.get(member));
    }
}
