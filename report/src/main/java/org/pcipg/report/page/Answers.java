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

    /** Returns a protein's other names, with a tab between each two. */
    String otherNames(int protein) {
        return Suggestions.otherNames(names, protein)
                .filter(name -> !name.equalsIgnoreCase(names.get(protein)))
                .collect(joining("\t"));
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
        for (Complex.Subunit row : complex.subunits()) {
            String protein = Integer.toString(names.find(row.protein()));
            remarks.with(protein, reasons.of(Explanation.Standing.MEMBER, complex, row));
        }
        return remarks;
    }

    /** Returns each as the protein, its probability in hundredths, its partners there, and the reason. */
    List<Object[]> nearMisses(Complex complex) {
        return complex.nearMisses().stream()
                .map(row -> new Object[] {
                    names.find(row.protein()),
                    Cards.percent(row.probability()),
                    row.partnersInside(),
                    reasons.of(Explanation.Standing.NEAR_MISS, complex, row)
                })
                .toList();
    }

    /** Returns a protein's number of partners, and then the strongest of them. */
    int[] partners(int protein) {
        IntStream strongest = IntStream.of(around.strongest(protein)).map(graph::target);
        return IntStream.concat(IntStream.of(graph.degree(protein)), strongest).toArray();
    }

    /** Returns, for a protein in no complex, the rank of each nearest complex in turn with the number of partners there. */
    int[] nearest(int protein) {
        return IntStream.of(isHomeless(protein) ? around.nearest(protein) : new int[0])
                .flatMap(place -> IntStream.of(
                        place + 1, partnersAmong(protein, around.homes().get(place))))
                .toArray();
    }

    /**
     * Returns the candidates that are the best for some proteins in no complex. Each is its size, its confidence, why it is not listed,
     * and then for each of those proteins its number, its probability in hundredths, and its partners there.
     */
    List<List<Object>> unlisted() {
        List<List<Object>> rows = new ArrayList<>();
        List<Candidate> candidates = run.calls().candidates();
        for (int c = 0; c < candidates.size(); c++) {
            Candidate candidate = candidates.get(c);
            int[] members = candidate.members();
            List<Object> row = new ArrayList<>();
            for (int i = 0; i < members.length; i++) {
                if (isHomeless(members[i]) && around.bestCandidate(members[i]) == c) {
                    int probability = Cards.percent(candidate.subunits().probabilities()[i]);
                    row.add(new int[] {members[i], probability, partnersAmong(members[i], members)});
                }
            }
            if (!row.isEmpty()) {
                var confidence = Decimals.confidence(candidate.confidence());
                row.addAll(0, List.of(members.length, confidence, reasons.whyUnlisted(candidate)));
                rows.add(row);
            }
        }
        return rows;
    }

    private boolean isHomeless(int protein) {
        return around.homes().homes(protein).length == 0;
    }

    private int partnersAmong(int protein, int[] members) {
        return (int)
                IntStream.of(members).filter(v -> graph.arc(protein, v) >= 0).count();
    }
}
