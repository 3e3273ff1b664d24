package org.pcipg.comparison;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcipg.io.files.Decimals;
import org.pcipg.io.files.Tsv;

/**
 * What changed from the first condition, the baseline, to each of the others. The surest changes come first.
 *
 * @param conditions with their profiles, if those were compared, aligned to the baseline's first run
 */
public record Comparison(
        List<Condition> conditions,
        double fdr,
        List<ComplexChange> changes,
        List<ProteinChange> proteins,
        List<String> warnings) {
    private static final int SHOWN = 8;

    /** What became of a complex, a subunit or a protein, from the baseline to another condition. */
    public enum Change {
        /** Its pairs are in the baseline, and too few of them are in the other condition. */
        LOST,
        GAINED,
        /** The complex is in both, and it lost or gained a subunit, split or fused. */
        REWIRED,
        /** It elutes elsewhere, wholly or in part. */
        MOVED,
        /** There is more of it, or its pairs score higher. */
        MORE,
        LESS,
        /** It may have changed, but chance could do the same. */
        UNCLEAR,
        /** Both conditions show it alike, and no subunit is in doubt. */
        SHARED,
        /** One condition lacks its proteins or its baits, and could not have shown it. */
        NOT_MEASURED;

        /** Whether it is a discovery, to which the false-discovery rate applies. */
        public boolean differs() {
            return compareTo(UNCLEAR) < 0;
        }

        boolean isInDegree() {
            return this == MOVED || this == MORE || this == LESS;
        }
    }

    /**
     * One complex in the baseline and in one other condition: a row of {@code comparison.tsv}. Only networks have pairs.
     *
     * @param complex its ids in the runs' lists; {@code knownAs} is the known complex that labels it, if any
     * @param qValue the least false-discovery rate at which it would count as changed
     * @param expectedInBaseline how many of the other condition's pairs the baseline would have, had nothing changed
     * @param perhapsLost the unclear subunits of which it has more in the baseline
     * @param members those that it has in any condition
     * @param genes the members by their gene names, as far as those are known; likewise for the lost and the gained
     * @param event "split" or "fused" if it did so, or is within one that did; {@code parts} then has a bar between parts
     */
    public record ComplexChange(
            String complex,
            String knownAs,
            String baseline,
            String condition,
            Change change,
            double qValue,
            @Nullable Integer pairsInBaseline,
            double expectedInBaseline,
            @Nullable Integer pairsInCondition,
            double expectedInCondition,
            List<String> lost,
            List<String> gained,
            List<String> perhapsLost,
            List<String> perhapsGained,
            List<String> notMeasured,
            List<String> members,
            List<Subunit> subunits,
            List<String> genes,
            List<String> lostGenes,
            List<String> gainedGenes,
            String event,
            String parts) {
        /** A member, with the pairs that tie it to the others: a row of {@code comparison-subunits.tsv}. */
        public record Subunit(
                String complex,
                String condition,
                String protein,
                Change change,
                double qValue,
                @Nullable Integer pairsInBaseline,
                double expectedInBaseline,
                @Nullable Integer pairsInCondition,
                double expectedInCondition,
                String gene) {}
    }

    /**
     * A protein, in a complex or not: a row of {@code comparison-proteins.tsv}.
     *
     * @param moved the share of it that elutes more than one fraction away
     * @param shift by how many fractions its centre is later
     * @param log2Ratio of its amount, over that in the baseline
     */
    public record ProteinChange(
            String protein,
            String gene,
            String condition,
            Change change,
            double moved,
            double shift,
            double log2Ratio,
            double qValue) {}

    /** Whether elution profiles were compared, as they are if any condition has nothing else. Otherwise networks were. */
    public boolean byProfiles() {
        return conditions.stream().anyMatch(Condition::isFromProfiles);
    }

    public List<ComplexChange> changes(Change which) {
        return changes.stream().filter(complex -> complex.change() == which).toList();
    }

    /** Returns, for each condition, a line of counts and the surest changes. */
    public String summary() {
        return conditions.stream().skip(1).map(this::summary).collect(joining())
                + "Changes are called at a false-discovery rate of " + Decimals.percent(fdr)
                + ". An unclear complex may have changed too: these data cannot tell.";
    }

    private String summary(Condition other) {
        Predicate<ComplexChange> own = row -> row.condition.equals(other.name());
        StringJoiner counts =
                new StringJoiner(", ", "From " + conditions.get(0).name() + " to " + other.name() + ": ", ".\n");
        for (Change which : Change.values()) {
            long count = changes(which).stream().filter(own).count();
            if (count > 0 || !which.isInDegree()) {
                counts.add(count + " " + Tsv.cell(which));
            }
        }
        StringBuilder text = new StringBuilder(counts.toString());
        Stream<ComplexChange> notable = changes.stream().filter(own).limit(SHOWN);
        for (ComplexChange row : notable.takeWhile(row -> row.change.compareTo(Change.SHARED) < 0)
                .toList()) {
            text.append("  ").append(row.knownAs.isEmpty() ? row.complex : row.knownAs);
            text.append(": ").append(row.event.isEmpty() ? Tsv.cell(row.change) : row.event);
            if (row.change == Change.UNCLEAR || (row.change == Change.REWIRED && row.event.isEmpty())) {
                text.append(clause(row, "lost", row.lost) + clause(row, "perhaps lost", row.perhapsLost));
                text.append(clause(row, "gained", row.gained) + clause(row, "perhaps gained", row.perhapsGained));
            }
            text.append('\n');
        }
        Predicate<ProteinChange> changed = row -> row.condition.equals(other.name()) && row.change.differs();
        boolean alone = Roll.of(conditions.get(0), other).isUnreplicated();
        return text + "Proteins that changed: "
                + proteins.stream().filter(changed).count() + ".\n"
                + (alone ? "There are no replicates, so each protein was judged against the other proteins.\n" : "");
    }

    private static String clause(ComplexChange row, String verb, List<String> proteins) {
        List<String> symbols = row.genes.isEmpty() ? row.members : row.genes;
        Stream<String> first = proteins.stream().limit(SHOWN).map(name -> symbols.get(row.members.indexOf(name)));
        String end = proteins.size() > SHOWN ? " ..." : "";
        return proteins.isEmpty() ? "" : first.collect(joining(" ", "; " + verb + " ", end));
    }
}
