package org.pcipg.comparison;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.comparison.Recurrence.Outcome;
import org.pcipg.comparison.Recurrence.Tally;

/**
 * The evidence on one complex in two conditions, and the verdict. "Shared" needs evidence of its own, and is never
 * just a test that failed.
 *
 * @param losses what the other condition has of the baseline's pairs
 * @param gains the reverse
 */
record Contrast(Catalogue.Entry complex, String condition, Outcome losses, Outcome gains) {
    List<Surprise> tests() {
        return Stream.concat(tests(losses), tests(gains)).toList();
    }

    private static Stream<Surprise> tests(Outcome outcome) {
        return Stream.concat(Stream.of(outcome.whole()), outcome.subunits().stream())
                .map(Tally::surprise);
    }

    ComplexChange judge(Discoveries rates, double fdr) {
        List<ComplexChange.Subunit> subunits = IntStream.range(0, complex.members().size())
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
                complex.title(),
                condition,
                change,
                Math.min(lost, gained),
                pairs(losses.whole(), gains.whole()),
                subunits);
    }

    private static boolean isGone(Outcome outcome, List<ComplexChange.Subunit> subunits) {
        return outcome.whole().atMost(Recurrence.GONE) && !areMost(subunits, Change.NOT_MEASURED);
    }

    private static boolean areMost(List<ComplexChange.Subunit> subunits, Change change) {
        return 2 * subunits.stream().filter(subunit -> subunit.change() == change).count() > subunits.size();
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
                complex.members().get(member), change, Math.min(lost, gained), pairs(loss, gain));
    }

    private static ComplexChange.Pairs pairs(Tally loss, Tally gain) {
        return new ComplexChange.Pairs(gain.again(), loss.again(), gain.expected(), loss.expected());
    }
}
