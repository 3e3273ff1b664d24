package org.pcipg.internal.run;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import org.pcipg.calling.Selection;
import org.pcipg.internal.base.io.Decimals;
import org.pcipg.internal.calling.search.Candidate;
import org.pcipg.internal.input.complexes.Overlaps;
import org.pcipg.network.Names;
import org.pcipg.run.Complex;
import org.pcipg.run.Explanation;
import org.pcipg.run.Lead;
import org.pcipg.run.Prediction;

/** Puts into words why a protein is or is not in a complex. */
public final class Reasons {
    private static final int MEMBERS_NAMED = 6;

    private final Prediction run;
    private final Names names;
    private final Overlaps homes;
    private final Leads leads;
    private final double leastConfidence;
    private final String tooUnsure;

    public Reasons(Prediction run, Overlaps homes) {
        this.run = run;
        this.homes = homes;
        names = run.network().names();
        leads = new Leads(run);
        leastConfidence = Objects.requireNonNullElse(
                run.settings().selection().minConfidence(), (double) run.calls().cutOff());
        tooUnsure = "the list stops at a confidence of " + Decimals.brief(leastConfidence);
    }

    static String about(Complex complex) {
        String label = complex.status() == null
                ? ""
                : switch (complex.status()) {
                    case KNOWN -> " It is known, as " + complex.knownAs() + ".";
                    case EXTENDED -> " It extends " + complex.knownAs() + ".";
                    case NEW -> " It is like none of the known complexes.";
                };
        return complex.id() + " has " + complex.size() + " members, at a confidence of "
                + Decimals.brief(complex.confidence())
                + (Double.isNaN(complex.qValue()) ? "" : " and a q-value of " + Decimals.significant(complex.qValue()))
                + "." + label;
    }

    /** For a listed complex. */
    public String of(Explanation.Standing standing, Complex complex, Complex.Subunit row) {
        List<String> clauses = new ArrayList<>();
        if (standing != Explanation.Standing.MEMBER) {
            clauses.addAll(whyOutside(complex, row));
        } else if (complex.newSubunits().contains(row.protein())) {
            clauses.add("new subunit");
            clauses.addAll(Leads.flags(leads.lead(Lead.Kind.NEW_SUBUNIT, complex, List.of(row))));
        }
        String others = Arrays.stream(homes.homes(names.find(row.protein())))
                .mapToObj(Complex::id)
                .filter(id -> !id.equals(complex.id()))
                .collect(joining(", "));
        if (!others.isEmpty()) {
            clauses.add((standing == Explanation.Standing.MEMBER ? "also in " : "it is in ") + others);
        }
        return String.join("; ", clauses);
    }

    /** Membership is decided by the probability. The rest are the plainest of the things that lower it. */
    private static List<String> whyOutside(Complex complex, Complex.Subunit row) {
        List<String> clauses = new ArrayList<>();
        if (!Double.isNaN(row.probability())) {
            double least = complex.subunits().stream()
                    .mapToDouble(Complex.Subunit::probability)
                    .min()
                    .orElseThrow();
            clauses.add("less likely than the weakest member (" + Decimals.brief(least) + ")");
        }
        int usual = complex.subunits().stream()
                .mapToInt(Complex.Subunit::partnersInside)
                .sorted()
                .toArray()[complex.size() / 2];
        if (row.partnersInside() < usual) {
            clauses.add("a typical member has " + usual + " partners in it");
        }
        if (Objects.equals(row.pulledDownBy(), 0)) {
            clauses.add("no member brought it down");
        }
        if (row.outsideWeight() > 2 * row.insideWeight()) {
            clauses.add(Math.round(100 * row.outsideWeight() / (row.insideWeight() + row.outsideWeight()))
                    + "% of its weight lies outside");
        }
        return clauses;
    }

    public String whyUnlisted(Candidate candidate) {
        int[] members = candidate.members();
        Selection selection = run.settings().selection();

        String cause = "it is left out by its status, or lies in a larger complex";
        if (members.length < selection.minSize()) {
            cause = "the list starts at " + selection.minSize() + " members";
        } else if (candidate.confidence() < leastConfidence) {
            cause = tooUnsure;
        } else if (candidate.qValue() > selection.fdrLimit()) {
            cause = "its q-value, " + Decimals.significant(candidate.qValue()) + ", is too high";
        }
        StringJoiner named = new StringJoiner(" ", "", members.length > MEMBERS_NAMED ? " ...: " : ": ");
        for (int i = 0; i < Math.min(MEMBERS_NAMED, members.length); i++) {
            named.add(names.symbol(members[i]));
        }
        return named + cause;
    }
}
