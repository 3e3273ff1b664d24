package org.pcipg.run.answers;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.pcipg.calling.Selection;
import org.pcipg.calling.results.Candidate;
import org.pcipg.contacts.ContactMap;
import org.pcipg.io.files.Decimals;
import org.pcipg.io.files.Examples;
import org.pcipg.network.Names;
import org.pcipg.network.complexes.Overlaps;
import org.pcipg.parallel.Lazy;
import org.pcipg.run.Complex;
import org.pcipg.run.Complex.Family;
import org.pcipg.run.Explanation;
import org.pcipg.run.Lead;
import org.pcipg.run.Novelty;
import org.pcipg.run.Prediction;
import org.pcipg.run.store.StoredData;

/** Puts into words why a protein is or is not in a complex. */
public final class Reasons {
    private static final int MEMBERS_NAMED = 6;

    /** Places after the list's end, for a protein in no complex and for one that the network lacks. */
    private static final int NOWHERE = Integer.MAX_VALUE - 1;

    private static final int ABSENT = Integer.MAX_VALUE;

    private final Prediction run;
    private final Names names;
    private final Overlaps homes;
    private final List<Candidate> listed;
    private final double leastConfidence;

    /** Made when a new subunit is first asked about. */
    private final Lazy<Leads> leads;

    public Reasons(Prediction run, Overlaps homes) {
        this.run = run;
        this.homes = homes;
        listed = run.selected();
        names = run.network().names();
        leastConfidence = Objects.requireNonNullElse(
                run.settings().selection().minConfidence(), (double) run.calls().cutOff());
        leads = new Lazy<>(() -> new Leads(run, Objects.requireNonNull(run.known())));
    }

    /** Sums up a listed complex. It takes the subunits of the known complex that labels it, if one does. */
    String about(Complex complex, Set<String> curated) {
        StringJoiner text = new StringJoiner(" ");
        text.add(complex.id() + " has " + complex.size() + " members, at a confidence of "
                + Decimals.floored(complex.confidence())
                + (Double.isNaN(complex.qValue()) ? "" : " and a q-value of " + Decimals.significant(complex.qValue()))
                + ".");
        if (ContactMap.made(run.network())) {
            text.add("It is predicted from contacts alone.");
        }
        if (complex.status() == Novelty.Status.NEW) {
            text.add("It is like none of the known complexes.");
        } else if (complex.status() != null) {
            List<String> lacking = curated.stream()
                    .filter(name -> !complex.members().contains(name))
                    .toList();
            text.add((complex.status() == Novelty.Status.KNOWN ? "It is known, as " : "It extends ") + complex.knownAs()
                    + ", with " + (curated.size() - lacking.size()) + " of the " + curated.size()
                    + " curated subunits.");
            if (!lacking.isEmpty()) {
                text.add(whereabouts(lacking));
            }
        }
        if (!complex.evidence().isEmpty()) {
            text.add("It is backed by " + String.join(" and ", complex.evidence()) + ".");
        }
        if (complex.templateAffinity() >= Overlaps.MATCH) {
            text.add("It is like " + complex.template() + ".");
        }
        if (Boolean.TRUE.equals(complex.paralogueFamily())) {
            text.add("Its members are mostly paralogues.");
        }
        return text.toString();
    }

    /** Sums up a known complex that labels none of the list. */
    String aboutUnlisted(String title, Set<String> curated) {
        return "No listed complex is named after " + title + ", which has " + curated.size() + " subunits. "
                + whereabouts(List.copyOf(curated));
    }

    /** Says where some curated subunits are, such as "In C3: A B. Not in the network: C." */
    private String whereabouts(List<String> subunits) {
        Map<Integer, List<String>> groups = new TreeMap<>();
        for (String name : subunits) {
            int protein = names.find(name);
            int place = protein < 0 ? ABSENT : homes.homes(protein).length == 0 ? NOWHERE : homes.homes(protein)[0];
            groups.computeIfAbsent(place, none -> new ArrayList<>()).add(protein < 0 ? name : names.symbol(protein));
        }
        StringJoiner text = new StringJoiner(" ");
        groups.forEach((place, group) -> {
            Collections.sort(group);
            String where = place == ABSENT
                    ? "Not in the network"
                    : place == NOWHERE ? "In no complex" : "In " + Complex.id(place);
            text.add(where + ": " + some(group) + (group.size() > MEMBERS_NAMED ? "" : "."));
        });
        return text.toString();
    }

    private static String some(List<String> proteins) {
        return proteins.size() > MEMBERS_NAMED
                ? String.join(" ", proteins.subList(0, MEMBERS_NAMED)) + " ..."
                : String.join(" ", proteins);
    }

    /** For a listed complex. */
    public String of(Explanation.Standing standing, Complex complex, Complex.Subunit row) {
        List<String> clauses = new ArrayList<>();
        if (standing != Explanation.Standing.MEMBER) {
            clauses.addAll(whyOutside(complex, row));
        } else if (complex.newSubunits().contains(row.protein())) {
            clauses.add("new subunit");
            Lead lead = leads.get().subunit(complex, row);
            clauses.addAll(Leads.flags(lead));
            if (!lead.curatedIn().isEmpty()) {
                clauses.add("curated in " + lead.curatedIn());
            }
        }
        Family family = run.familyOf().apply(listed.get(Complex.place(complex.id(), listed.size())));
        Forms.note(complex.id(), family, names.find(row.protein()), names, clauses);
        if (!row.evidence().isEmpty()) {
            clauses.add("backed by " + String.join(" and ", row.evidence()));
        }
        String others = Examples.of(Arrays.stream(homes.homes(names.find(row.protein())))
                .mapToObj(Complex::id)
                .filter(id -> !id.equals(complex.id()))
                .toList());
        if (!others.isEmpty()) {
            clauses.add((standing == Explanation.Standing.MEMBER ? "also in " : "it is in ") + others);
        }
        return String.join("; ", clauses);
    }

    /** Membership is decided by the probability. The rest are the plainest of the things that lower it. */
    private static List<String> whyOutside(Complex complex, Complex.Subunit row) {
        List<String> clauses = new ArrayList<>();
        if (!Double.isNaN(row.probability())) {
            double least = Collections.min(StoredData.map(complex.subunits(), Complex.Subunit::probability));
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
            clauses.add((int) (100 * row.outsideWeight() / (row.insideWeight() + row.outsideWeight()))
                    + "% of its weight lies outside");
        }
        return clauses;
    }

    public String whyUnlisted(Candidate candidate) {
        int[] members = candidate.members();
        Selection selection = run.settings().selection();

        String cause = "it is left out by its status, or lies in a larger complex";
        if (candidate.confidence() < leastConfidence) {
            cause = "the list stops at a confidence of " + Decimals.brief(leastConfidence);
        } else if (members.length < selection.minSize()) {
            cause = "the list starts at " + selection.minSize() + " members";
        } else if (candidate.qValue() > selection.fdrLimit()) {
            cause = "its q-value, " + Decimals.significant(candidate.qValue()) + ", is too high";
        }
        return some(Arrays.stream(members).mapToObj(names::symbol).toList()) + ": " + cause;
    }
}
