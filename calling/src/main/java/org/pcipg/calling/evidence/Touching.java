package org.pcipg.calling.evidence;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.pcipg.calling.study.Constants;
import org.pcipg.calling.study.Findings;
import org.pcipg.calling.study.Study;
import org.pcipg.contacts.ContactMap;
import org.pcipg.contacts.ContactMap.Contact;
import org.pcipg.graph.Graph;

/**
 * Pairs that were folded or cross-linked. They change the study's own pairs, and a decoy's too, so a list is held against
 * what the same contacts would give beside random pull-downs. Every stage feels them in that way, and has no terms for them:
 * such terms did not carry over from one species to another.
 */
public record Touching(ContactMap contacts) implements Evidence {
    @Override
    public String name() {
        return ContactMap.ROLE;
    }

    @Override
    public List<String> terms() {
        return List.of("known", "touch");
    }

    /** Most members of a complex do not touch, so a failed fold weakens a pair only if one end has no contact at all. */
    Study extend(Study study) {
        Graph measured = study.graph;
        float[] strengths = study.measured.weights.clone();
        Findings added = new Findings();
        for (Contact contact : contacts.contacts()) {
            int u = contact.first();
            int v = contact.second();
            if (contact.isLikely() && (!contact.paralogues() || inRing(u, v, measured))) {
                double weight = meet(u, v, measured) ? Constants.CONFIRMED : 1;
                int choices = contact.paralogues() ? 1 : choices(u, v) * choices(v, u);
                added.add(u, v, (float) (weight * (2 * contact.chance() - 1) / choices), false);
            } else if (!contact.isLikely()
                    && measured.arc(u, v) >= 0
                    && Math.min(partners(u).count(), partners(v).count()) == 0) {
                strengths[measured.arc(v, u)] = strengths[measured.arc(u, v)] *= 0.5f + contact.chance();
            }
        }
        return study.plus(strengths, added);
    }

    private Stream<Contact> partners(int protein) {
        return contacts.of(protein).filter(Contact::isLikely);
    }

    /**
     * Paralogues fold together whether they meet or not. Those of a true ring, such as MCM, were also measured near each
     * other, and each has such a contact outside the family.
     */
    private boolean inRing(int u, int v, Graph measured) {
        Predicate<Contact> confirmed = other -> !other.paralogues() && meet(other.first(), other.second(), measured);
        return meet(u, v, measured)
                && partners(u).anyMatch(confirmed)
                && partners(v).anyMatch(confirmed);
    }

    /** Whether two proteins were measured together, or with one partner. */
    private static boolean meet(int u, int v, Graph measured) {
        int arc = measured.start(u);
        while (arc < measured.end(u) && measured.target(arc) != v && measured.arc(v, measured.target(arc)) < 0) {
            arc++;
        }
        return arc < measured.end(u);
    }

    /** Counts a partner and its paralogues that fold with the same protein. A predictor cannot tell which is meant. */
    private int choices(int protein, int partner) {
        Graph folded = contacts.graph();
        int count = 1;
        for (int arc = folded.start(partner); arc < folded.end(partner); arc++) {
            count += contacts.at(arc).paralogues() && contacts.touch(protein, folded.target(arc)) ? 1 : 0;
        }
        return count;
    }

    @Override
    public double[] ofPair(int u, int v) {
        return between(u, new int[] {v});
    }

    /** A subunit touches few others, so one contact backs it. */
    @Override
    public double[] between(int protein, int[] set) {
        int touch = 0;
        for (int i = 0; i < set.length && contacts.graph().degree(protein) > 0; i++) {
            touch |= contacts.touch(protein, set[i]) ? 1 : 0;
        }
        return new double[] {touch, touch};
    }

    @Override
    public double[] within(int[] set) {
        double share = Arrays.stream(set)
                        .mapToDouble(member -> between(member, set)[1])
                        .sum()
                / set.length;
        return new double[] {share, share};
    }
}
