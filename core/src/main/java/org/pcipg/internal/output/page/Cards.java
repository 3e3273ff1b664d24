package org.pcipg.internal.output.page;

import org.pcipg.internal.run.Explainer;
import org.pcipg.run.Explanation;
import org.pcipg.internal.run.Leads;
import org.pcipg.run.Prediction;

import static java.util.Objects.requireNonNull;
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
    private Cards() {}

    static List<Fields> of(StoredRun run, List<Listed> complexes, Explainer explainer, Neighbourhoods neighbourhoods, Terms terms) {
        Names names = run.prediction().network().names();
        Map<String, Fold> folds = new HashMap<>();
        run.rows(Fold.TABLE).forEach(fold -> folds.put(fold.complex(), fold));
List<Fields> cards = new ArrayList<>();
        for (Listed complex : complexes) {
            cards.add(complex.fields()
                    .without("new_subunits", "genes")
                    .with("title", complex.title(names))
.with("hubs", complex.hubs())
.with("members", complex.proteins())
.with("pulledDownBy", pulledDownBy(complex.complex()))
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
                    .with("terms", complex.terms().stream().map(terms::add).toList())
.with("fold", folds.get(complex.id())));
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

    /** Returns null where the network has no direction. */
    private static int @Nullable [] pulledDownBy(Complex complex) {
        return complex.subunits().get(0).pulledDownBy() == null
                ? null
                : complex.subunits().stream().mapToInt(subunit -> requireNonNull(subunit.pulledDownBy())).toArray();
    }
}
