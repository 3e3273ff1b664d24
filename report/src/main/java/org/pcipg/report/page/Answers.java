package org.pcipg.report.page;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pcipg.calling.results.Candidate;
import org.pcipg.graph.Graph;
import org.pcipg.io.files.Decimals;
import org.pcipg.io.files.Fields;
import org.pcipg.network.Names;
import org.pcipg.run.Complex;
import org.pcipg.run.Explanation;
import org.pcipg.run.Lead;
import org.pcipg.run.Prediction;
import org.pcipg.run.answers.Leads;
import org.pcipg.run.answers.Reasons;
import org.pcipg.run.answers.Suggestions;
import org.pcipg.run.answers.Surroundings;
import org.pcipg.view.Listed;

/** What {@code explain} and the leads say, for the page. Proteins go by the network's numbers. */
final class Answers {
    private final Prediction run;
    private final Graph graph;
    private final Names names;
    private final Surroundings around;
    private final Reasons reasons;

    Answers(Prediction run) {
        this.run = run;
        graph = run.network().graph();
        names = run.network().names();
        around = new Surroundings(run);
        reasons = new Reasons(run, around.homes());
    }

    /** Returns for each protein its other names, with a tab between each two. */
    List<String> otherNames() {
        return IntStream.range(0, names.size())
                .mapToObj(protein -> Suggestions.otherNames(names, protein)
                        .filter(name -> !name.equalsIgnoreCase(names.get(protein)))
                        .collect(joining("\t")))
                .toList();
    }

    /** Returns for each synonym that several genes have the proteins of the run that it may mean. */
    Map<String, List<Integer>> sharedNames() {
        Map<String, List<Integer>> meanings = new TreeMap<>();
        for (int protein = 0; protein < names.size(); protein++) {
            for (String name : names.aliases().get(protein).shared()) {
                if (names.find(name) < 0) {
                    meanings.computeIfAbsent(name, fresh -> new ArrayList<>()).add(protein);
                }
            }
        }
        return meanings;
    }

    /** A lead on the page. A new complex has the protein -1, and the probability is in hundredths. */
    record LeadRow(
            String complex,
            int protein,
            int probability,
            int partners,
            @Nullable Integer baits,
            List<String> evidence,
            List<String> flags,
            String curatedIn) {}

    List<LeadRow> leads(List<Listed> complexes) {
        return Leads.of(run, complexes.stream().map(Listed::complex).toList()).stream()
                .map(lead -> new LeadRow(
                        lead.complex(),
                        lead.kind() == Lead.Kind.NEW_COMPLEX
                                ? -1
                                : names.find(lead.proteins().get(0)),
                        Cards.percent(lead.probability()),
                        lead.partners(),
                        lead.pulledDownBy(),
                        lead.evidence(),
                        Leads.flags(lead),
                        lead.curatedIn()))
                .toList();
    }

    /** Returns what is to be noted of the members, by their numbers. Those of which nothing is are left out. */
    Fields remarks(Complex complex) {
        Fields remarks = new Fields();
        complex.subunits()
                .forEach(row -> remarks.with(
                        Integer.toString(names.find(row.protein())),
                        reasons.of(Explanation.Standing.MEMBER, complex, row)));
        return remarks;
    }

    /** Returns each as the protein, its probability in hundredths, its partners there, and the reason. */
    List<Object[]> nearMisses(Complex complex) {
        List<Object[]> rows = new ArrayList<>();
        for (Complex.Subunit row : complex.nearMisses()) {
            rows.add(new Object[] {
                names.find(row.protein()),
                Cards.percent(row.probability()),
                row.partnersInside(),
                reasons.of(Explanation.Standing.NEAR_MISS, complex, row)
            });
        }
        return rows;
    }

    /** Returns for each protein its number of partners, and then the strongest of them. */
    List<int[]> partners() {
        List<int[]> rows = new ArrayList<>();
        for (int protein = 0; protein < graph.size(); protein++) {
            int[] arcs = around.strongest(protein);
            int[] row = new int[1 + arcs.length];
            row[0] = graph.degree(protein);
            for (int i = 0; i < arcs.length; i++) {
                row[1 + i] = graph.target(arcs[i]);
            }
            rows.add(row);
        }
        return rows;
    }

    /** Returns, for each protein in no complex, the rank of each nearest complex in turn with the number of partners there. */
    List<int[]> nearest() {
        List<int[]> rows = new ArrayList<>();
        for (int protein = 0; protein < graph.size(); protein++) {
            int[] places = isHomeless(protein) ? around.nearest(protein) : new int[0];
            int[] row = new int[2 * places.length];
            for (int i = 0; i < places.length; i++) {
                row[2 * i] = places[i] + 1;
                row[2 * i + 1] = partnersAmong(protein, around.homes().get(places[i]));
            }
            rows.add(row);
        }
        return rows;
    }

    /**
     * Returns the candidates that are the best for some proteins in no complex. Each is its size, its confidence, why it is not listed,
     * and then for each of those proteins its number, its probability in hundredths, and its partners there.
     */
    List<List<Object>> unlisted() {
        List<List<Object>> rows = new ArrayList<>();
        List<Candidate> candidates = run.calls().candidates();
        for (int c = 0; c < candidates.size(); c++) {
            int[] members = candidates.get(c).members();
            List<Object> row = new ArrayList<>();
            for (int i = 0; i < members.length; i++) {
                if (isHomeless(members[i]) && around.bestCandidate(members[i]) == c) {
                    row.add(new int[] {
                        members[i],
                        Cards.percent(candidates.get(c).subunits().probabilities()[i]),
                        partnersAmong(members[i], members)
                    });
                }
            }
            if (!row.isEmpty()) {
                row.addAll(
                        0,
                        List.of(
                                members.length,
                                Decimals.confidence(candidates.get(c).confidence()),
                                reasons.whyUnlisted(candidates.get(c))));
                rows.add(row);
            }
        }
        return rows;
    }

    private boolean isHomeless(int protein) {
        return around.homes().homes(protein).length == 0;
    }

    private int partnersAmong(int protein, int[] members) {
        int partners = 0;
        for (int member : members) {
            partners += graph.arc(protein, member) >= 0 ? 1 : 0;
        }
        return partners;
    }
}
