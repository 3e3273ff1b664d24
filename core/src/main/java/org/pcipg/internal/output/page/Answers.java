package org.pcipg.internal.output.page;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.pcipg.internal.base.graph.Graph;
import org.pcipg.internal.calling.search.Candidate;
import org.pcipg.internal.output.view.Listed;
import org.pcipg.internal.run.Leads;
import org.pcipg.internal.run.Reasons;
import org.pcipg.internal.run.Surroundings;
import org.pcipg.network.Names;
import org.pcipg.run.Complex;
import org.pcipg.run.Explanation;
import org.pcipg.run.Lead;
import org.pcipg.run.Prediction;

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

    /** Returns each as a row, which {@code run.js} names the cells of. A new complex has the protein -1. */
    List<Object[]> leads(List<Listed> complexes) {
        List<Object[]> rows = new ArrayList<>();
        for (Lead lead : Leads.of(run, complexes.stream().map(Listed::complex).toList())) {
            rows.add(new Object[] {
                lead.complex(),
                lead.kind() == Lead.Kind.NEW_COMPLEX
                        ? -1
                        : names.find(lead.proteins().get(0)),
                Cards.percent(lead.probability()),
                lead.partners(),
                Objects.requireNonNullElse(lead.pulledDownBy(), -1),
                lead.evidence(),
                Leads.flags(lead),
                lead.curatedIn()
            });
        }
        return rows;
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
     * Returns the candidates that are the best for some proteins in no complex. Each is its size, why it is not listed,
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
                row.addAll(0, List.of(members.length, reasons.whyUnlisted(candidates.get(c))));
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
