package org.pcipg.calling.evidence;

import java.util.List;
import java.util.stream.IntStream;
import org.pcipg.calling.study.Findings;
import org.pcipg.calling.study.Study;
import org.pcipg.contacts.ContactMap;
import org.pcipg.graph.Graph;

/**
 * Pairs that were folded or cross-linked. Those that probably touch join the study's own, and a decoy's too, so a list is
 * held against what the same contacts would give beside random pull-downs.
 *
 * @param measured the pairs of the study that it stands beside
 */
public record Touching(ContactMap contacts, Graph measured) implements Evidence {
    private static final List<String> TERMS = List.of("only_predicted", "touch");

    @Override
    public String name() {
        return ContactMap.ROLE;
    }

    @Override
    public List<String> terms() {
        return TERMS;
    }

    @Override
    public Evidence beside(Study study) {
        return new Touching(contacts, study.graph);
    }

    /** Paralogues fold together whether they meet or not, so they are joined only through a measured partner. */
    @Override
    public Study extend(Study study) {
        Findings added = new Findings();
        for (ContactMap.Contact contact : contacts.likely()) {
            int u = contact.first();
            int v = contact.second();
            if (!contact.paralogues() || contact.crossLinked() || meet(u, v)) {
                added.add(u, v, 2 * contact.chance() - 1, false);
            }
        }
        return study.plus(added);
    }

    private boolean meet(int u, int v) {
        return IntStream.range(measured.start(u), measured.end(u))
                .map(measured::target)
                .anyMatch(partner -> partner == v || measured.arc(v, partner) >= 0);
    }

    @Override
    public double[] ofPair(int u, int v) {
        int arc = contacts.graph().arc(u, v);
        double touch = arc < 0 ? 0 : 2 * contacts.at(arc).chance() - 1;
        return new double[] {touch > 0 && measured.arc(u, v) < 0 ? 1 : 0, touch};
    }

    /** A subunit touches few others, so its best contact counts. Without one, each failed fold counts against it. */
    @Override
    public double[] between(int protein, int[] set) {
        double best = 0;
        double failed = 0;
        for (int i = 0; i < set.length && contacts.graph().degree(protein) > 0; i++) {
            int arc = contacts.graph().arc(protein, set[i]);
            double touch = arc < 0 ? 0 : 2 * contacts.at(arc).chance() - 1;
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
        double[] means = new double[TERMS.size()];
        for (int member : set) {
            double[] terms = between(member, set);
            means[0] += terms[0] / set.length;
            means[1] += terms[1] / set.length;
        }
        return means;
    }
}
