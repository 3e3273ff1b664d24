package org.pcipg.calling.evidence;

import java.util.List;
import java.util.function.IntFunction;
import org.pcipg.calling.study.Constants;
import org.pcipg.calling.study.Findings;
import org.pcipg.calling.study.Study;
import org.pcipg.contacts.ContactMap;
import org.pcipg.contacts.ContactMap.Contact;
import org.pcipg.graph.Graph;

/**
 * Pairs that were folded or cross-linked. Those that probably touch join the study's own, and a decoy's too, so a list is
 * held against what the same contacts would give beside random pull-downs. Paralogues fold together whether they meet or
 * not, so their pairs say nothing here.
 *
 * @param measured the pairs of the study that it stands beside
 */
public record Touching(ContactMap contacts, Graph measured) implements Evidence {
    /** Pairs and seeds feel contacts through the study. Terms on top of that did not carry over between species. */
    private static final Features NO_TERMS = new Features(List.of(), row -> new double[0]);

    @Override
    public String name() {
        return ContactMap.ROLE;
    }

    @Override
    public List<String> terms() {
        return List.of("only_predicted", "touch");
    }

    @Override
    public Evidence beside(Study study) {
        return new Touching(contacts, study.graph);
    }

    @Override
    public Study extend(Study study) {
        Findings added = new Findings();
        for (Contact contact : contacts.likely()) {
            int u = contact.first();
            int v = contact.second();
            if (!contact.paralogues()) {
                double strength =
                        touch(u, v) * (meet(u, v) ? Constants.CONFIRMED : 1) / (choices(u, v) * choices(v, u));
                added.add(u, v, (float) strength, false);
            }
        }
        return study.plus(added);
    }

    /** Whether two proteins were measured together, or with one partner. */
    private boolean meet(int u, int v) {
        int arc = measured.start(u);
        while (arc < measured.end(u) && measured.target(arc) != v && measured.arc(v, measured.target(arc)) < 0) {
            arc++;
        }
        return arc < measured.end(u);
    }

    /** Counts a partner and its paralogues that fold with the same protein. A predictor cannot tell which of them is meant. */
    private int choices(int protein, int partner) {
        Graph folded = contacts.graph();
        int count = 1;
        for (int arc = folded.start(partner); arc < folded.end(partner); arc++) {
            count += contacts.at(arc).paralogues() && contacts.touch(protein, folded.target(arc)) ? 1 : 0;
        }
        return count;
    }

    /** From -1 for a failed fold to 1 for a sure contact. */
    private double touch(int u, int v) {
        int arc = contacts.graph().arc(u, v);
        return arc < 0 || contacts.at(arc).paralogues()
                ? 0
                : 2 * contacts.at(arc).chance() - 1;
    }

    @Override
    public double[] ofPair(int u, int v) {
        return between(u, new int[] {v});
    }

    @Override
    public Features ofEdges(Study study, Features own) {
        return NO_TERMS;
    }

    @Override
    public Features ofSets(IntFunction<int[]> sets) {
        return NO_TERMS;
    }

    @Override
    public Features ofComplexes(IntFunction<int[]> sets) {
        return new Features(List.of("touch"), s -> new double[] {within(sets.apply(s))[1]});
    }

    /** A subunit touches few others, so its best contact counts. Without one, each failed fold counts against it. */
    @Override
    public double[] between(int protein, int[] set) {
        double best = 0;
        double failed = 0;
        for (int i = 0; i < set.length && contacts.graph().degree(protein) > 0; i++) {
            double touch = touch(protein, set[i]);
            best = Math.max(best, touch);
            failed += Math.min(0, touch) / set.length;
        }
        boolean unseen = best > 0;
        for (int i = 0; i < set.length && unseen; i++) {
            unseen = measured.arc(protein, set[i]) < 0;
        }
        return new double[] {unseen ? 1 : 0, best > 0 ? best : failed};
    }

    @Override
    public double[] within(int[] set) {
        double[] means = new double[2];
        for (int member : set) {
            double[] terms = between(member, set);
            means[0] += terms[0] / set.length;
            means[1] += terms[1] / set.length;
        }
        return means;
    }
}
