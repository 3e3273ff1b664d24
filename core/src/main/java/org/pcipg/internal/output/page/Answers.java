package org.pcipg.internal.output.page;

import java.util.List;
import java.util.stream.IntStream;
import org.pcipg.internal.base.io.Fields;
import org.pcipg.internal.input.complexes.Overlaps;
import org.pcipg.internal.output.view.Listed;
import org.pcipg.internal.run.Explainer;
import org.pcipg.internal.run.Leads;
import org.pcipg.network.Names;
import org.pcipg.run.Complex;
import org.pcipg.run.Explanation;
import org.pcipg.run.Prediction;

/** What the page knows of leads, near misses and proteins in no complex. Proteins go by the network's numbers. */
final class Answers {
    private static final int PARTNERS = 5;

    private final Prediction run;
    private final Names names;
    private final List<int[]> sets;
    private final Explainer explainer;

    Answers(Prediction run) {
        this.run = run;
        names = run.network().names();
        sets = run.sets();
        explainer = new Explainer(run);
    }

    List<Fields> leads(List<Listed> complexes) {
        return Leads.of(run, complexes.stream().map(Listed::complex).toList()).stream()
                .map(lead -> Fields.of(lead)
                        .without("genes", "known_as", "size")
                        .with(
                                "proteins",
                                lead.proteins().stream().mapToInt(names::find).toArray())
                        .with("flags", Leads.flags(lead)))
                .toList();
    }

    List<Fields> nearMisses(String id) {
        return explainer.complex(Complex.place(id, sets.size())).ties().stream()
                .filter(tie -> tie.standing() == Explanation.Standing.NEAR_MISS)
                .map(tie -> new Fields()
                        .with("protein", names.find(tie.support().protein()))
                        .with("probability", tie.support().probability())
                        .with("partners", tie.support().partnersInside())
                        .with("reason", tie.reason()))
                .toList();
    }

    /**
     * Returns, for each protein in no complex, itself and its number of partners; its strongest partners; and for each
     * of its nearest complexes in turn, the rank from 1 and the number of partners there.
     */
    List<int[][]> outsiders() {
        Overlaps listed = new Overlaps(sets);
        return IntStream.range(0, names.size())
                .filter(protein -> listed.homes(protein).length == 0)
                .mapToObj(protein -> new int[][] {
                    {protein, run.network().graph().degree(protein)},
                    explainer.partners(protein).stream()
                            .limit(PARTNERS)
                            .mapToInt(partner -> names.find(partner.protein()))
                            .toArray(),
                    explainer.nearest(protein).stream()
                            .flatMapToInt(row ->
                                    IntStream.of(Complex.place(row.complex(), sets.size()) + 1, row.partnersInside()))
                            .toArray()
                })
                .toList();
    }
}
