package org.pcipg.report.page;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcipg.folding.Fold;
import org.pcipg.io.files.Fields;
import org.pcipg.network.Names;
import org.pcipg.network.complexes.Titles;
import org.pcipg.run.Complex;
import org.pcipg.run.Complex.Family;
import org.pcipg.run.Complex.Form;
import org.pcipg.run.Complex.Wiring;
import org.pcipg.run.StoredRun;
import org.pcipg.run.answers.Wirings;
import org.pcipg.view.Listed;

/** What the page knows of each complex. Proteins go by the network's numbers. */
final class Cards {

    private static final int NONE = -1;

    private Cards() {}

    static List<Fields> of(
            StoredRun run, List<Listed> complexes, Subnetworks neighbourhoods, Answers answers, Terms terms) {
        Names names = run.prediction().network().names();
        Map<String, Fold> folds = new HashMap<>();
        run.rows(Fold.TABLE).stream()
                .filter(fold -> !fold.isPair() && !Double.isNaN(fold.iptm()))
                .forEach(fold -> folds.merge(fold.complex(), fold, (a, b) -> b.iptm() > a.iptm() ? b : a));
        Map<String, List<Fold.Pair>> folded = run.rows(Fold.SUBUNITS, Fold.Pair::complex);
        List<Family> families = run.prediction().families();
        List<List<Form>> forms = run.prediction().forms();
        List<Fields> cards = new ArrayList<>();
        for (Listed listed : complexes) {
            Complex complex = listed.complex();
            int place = Complex.place(listed.id(), families.size());
            cards.add(listed.fields()
                    .without("new_subunits", "genes", "inside_weight", "boundary_weight", "p_value")
                    .with("title", listed.title(names))
                    .with("hubs", listed.hubs())
                    .with("members", listed.proteins())
                    .with("firmness", byMember(complex, subunit -> percent(subunit.firmness())))
                    .with("probabilities", byMember(complex, subunit -> percent(subunit.probability())))
                    .with(
                            "pulledDownBy",
                            byMember(complex, subunit -> Objects.requireNonNullElse(subunit.pulledDownBy(), NONE)))
                    .with(
                            "added",
                            complex.newSubunits().stream().mapToInt(names::find).toArray())
                    .with("backing", backing(complex))
                    .with(
                            "bareTitles",
                            Stream.of(listed.name(), complex.knownAs())
                                    .filter(title -> !title.isEmpty())
                                    .distinct()
                                    .map(Titles::bare)
                                    .toList())
                    .with("remarks", answers.remarks(complex))
                    .with("nearMisses", answers.nearMisses(complex))
                    .with("wiring", wiring(Wirings.of(run.prediction(), listed.id(), listed.proteins()), names))
                    .with("family", family(families.get(place), forms.get(place)))
                    .with("roles", roles(listed, names))
                    .with("neighbours", neighbourhoods.add(listed))
                    .with("terms", listed.terms().stream().map(terms::add).toList())
                    .with("fold", folds.get(listed.id()))
                    .with("folded", folded.get(listed.id())));
        }
        return cards;
    }

    /** Returns a share in hundredths, or -1 for NaN. */
    static int percent(double share) {
        return Double.isNaN(share) ? NONE : (int) Math.round(100 * share);
    }

    /** Returns a figure for each member, or null if the run does not give it. */
    private static int @Nullable [] byMember(Complex complex, ToIntFunction<Complex.Subunit> figure) {
        int[] figures = complex.subunits().stream().mapToInt(figure).toArray();
        return figures[0] == NONE ? null : figures;
    }

    /** Returns the kinds of evidence for each member, or null if none has any. */
    private static @Nullable List<List<String>> backing(Complex complex) {
        List<List<String>> kinds =
                complex.subunits().stream().map(Complex.Subunit::evidence).toList();
        return kinds.stream().allMatch(List::isEmpty) ? null : kinds;
    }

    /** A contact is its two proteins, its probability, its support, and the residues of each. */
    private static @Nullable Fields wiring(Wiring wiring, Names names) {
        return wiring.equals(Wiring.NONE)
                ? null
                : new Fields()
                        .with(
                                "touches",
                                wiring.touches().stream()
                                        .map(touch -> List.of(
                                                names.find(touch.proteinA()),
                                                names.find(touch.proteinB()),
                                                percent(touch.probability()),
                                                touch.support(),
                                                String.join(" ", touch.residuesA()),
                                                String.join(" ", touch.residuesB())))
                                        .toList())
                        .with(
                                "unattached",
                                wiring.unattached().stream()
                                        .mapToInt(names::find)
                                        .toArray())
                        .with("remarks", wiring.remarks(name -> names.symbol(names.find(name))));
    }

    /** A form is its id, its curated name and its own subunits. */
    private static @Nullable Fields family(Family family, List<Form> forms) {
        List<List<Object>> arms = new ArrayList<>();
        for (int[] own : family.arms()) {
            Form form = forms.get(arms.size());
            arms.add(List.of(form.form(), form.knownAs(), own));
        }
        return arms.isEmpty() && family.slots().isEmpty()
                ? null
                : new Fields().with("slots", family.slots()).with("forms", arms).with("support", family.support());
    }

    private static Fields roles(Listed complex, Names names) {
        Fields roles = new Fields();
        complex.roles().forEach((protein, role) -> roles.with(Integer.toString(names.find(protein)), role));
        return roles;
    }
}
