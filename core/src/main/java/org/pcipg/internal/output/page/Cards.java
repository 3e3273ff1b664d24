package org.pcipg.internal.output.page;

import org.pcipg.internal.run.Explainer;
import org.pcipg.run.Explanation;
import org.pcipg.internal.run.Leads;
import org.pcipg.run.Prediction;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcipg.folding.Fold;
import org.pcipg.internal.base.io.Fields;
import org.pcipg.internal.output.view.ComplexMap;
import org.pcipg.internal.output.view.Disc;
import org.pcipg.internal.output.view.Listed;
import org.pcipg.network.Names;
import org.pcipg.run.Complex;
import org.pcipg.run.StoredRun;

/** What the page knows of each complex. Proteins go by the network's numbers. */
final class Cards {
    private static final int MAX_TERMS = 8;

    private Cards() {}

    static List<Fields> of(StoredRun run, List<Listed> complexes, ComplexMap map, Neighbourhoods neighbourhoods) {
        Names names = run.prediction().network().names();
        Map<String, Fold> folds = new HashMap<>();
        run.rows(Fold.TABLE).forEach(fold -> folds.put(fold.complex(), fold));
        Map<String, Disc> discs = new HashMap<>();
        for (int c = 0; c < map.discs().size(); c++) {
            discs.put(map.complexes().get(c).id(), map.discs().get(c));
        }
        Explainer explainer = new Explainer(run.prediction());
List<Fields> cards = new ArrayList<>();
        for (Listed complex : complexes) {
            List<Fields> enriched = complex.terms();
            Disc disc = discs.get(complex.id());
            cards.add(complex.fields()
                    .without("new_subunits", "genes")
                    .with("members", complex.proteins())
                    .with("firmness", percent(complex.complex(), Complex.Subunit::firmness))
                    .with("probabilities", percent(complex.complex(), Complex.Subunit::probability))
                    .with(
                            "added",
                            complex.complex().newSubunits().stream()
                                    .mapToInt(names::find)
                                    .toArray())
                    .with("nearMisses", nearMisses(explainer.complex(Complex.place(complex.id(), Integer.MAX_VALUE)), names))
.with("roles", roles(complex, names))
                    .with("neighbours", neighbourhoods.add(complex))
                    .with("terms", enriched.subList(0, Math.min(MAX_TERMS, enriched.size())))
                    .with("termCount", enriched.size())
                    .with("fold", folds.get(complex.id()))
                    .with("disc", disc == null ? null : drawn(disc, complex.proteins().length)));
        }
        return cards;
    }

    static List<Fields> leads(Prediction run, List<Listed> complexes) {
        Names names = run.network().names();
        return Leads.of(run, complexes.stream().map(Listed::complex).toList()).stream()
                .map(lead -> Fields.of(lead).without("genes", "known_as", "size")
                        .with("proteins", lead.proteins().stream().mapToInt(names::find).toArray())
                        .with("flags", Leads.flags(lead)))
                .toList();
    }

    private static List<Fields> nearMisses(Explanation complex, Names names) {
        return complex.ties().stream()
                .filter(tie -> tie.standing() == Explanation.Standing.NEAR_MISS)
                .map(tie -> new Fields()
                        .with("protein", names.find(tie.support().protein()))
                        .with("probability", tie.support().probability())
                        .with("partners", tie.support().partnersInside())
                        .with("reason", tie.reason()))
                .toList();
    }

    /** Returns a share for each member, or null if the run's way of calling does not give it. */
    private static int @Nullable [] percent(Complex complex, ToDoubleFunction<Complex.Subunit> share) {
        return Double.isNaN(share.applyAsDouble(complex.subunits().get(0)))
                ? null
                : complex.subunits().stream()
                        .mapToInt(subunit -> (int) Math.round(100 * share.applyAsDouble(subunit)))
                        .toArray();
    }

    private static Fields roles(Listed complex, Names names) {
        Fields roles = new Fields();
        complex.roles().forEach((protein, role) -> roles.with(Integer.toString(names.find(protein)), role));
        return roles;
    }

    private static Fields drawn(Disc disc, int members) {
        List<int[]> seats = Stream.of(disc.seats(members))
                .map(seat -> new int[] {pixels(seat[0]), pixels(seat[1])})
                .toList();
        return new Fields()
                .with("x", pixels(disc.x()))
                .with("y", pixels(disc.y()))
                .with("r", pixels(disc.radius()))
                .with("seats", seats);
    }

    private static int pixels(double units) {
        return (int) Math.round(100 * units);
    }
}
