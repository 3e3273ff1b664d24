package org.pcipg.report.page;

import static java.util.Objects.requireNonNullElse;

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

    /** Each enriched term is spelled out once: its id, name and source are added to {@code terms}, with its place there. */
    static List<Fields> of(
            StoredRun run,
            List<Listed> complexes,
            Subnetworks neighbourhoods,
            Answers answers,
            Map<List<String>, Integer> terms) {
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
            Stream<String> titles = Stream.of(listed.name(), complex.knownAs()).filter(one -> !one.isEmpty());
            Fields roles = new Fields();
            listed.roles().forEach((protein, role) -> roles.with(Integer.toString(names.find(protein)), role));
            cards.add(listed.fields()
                    .without("new_subunits", "genes", "inside_weight", "boundary_weight", "p_value")
                    .with("title", listed.title(names))
                    .with("hubs", listed.hubs())
                    .with("members", listed.proteins())
                    .with("firmness", byMember(complex, subunit -> percent(subunit.firmness())))
                    .with("probabilities", byMember(complex, subunit -> percent(subunit.probability())))
                    .with("pulledDownBy", byMember(complex, one -> requireNonNullElse(one.pulledDownBy(), NONE)))
                    .with("added", numbers(complex.newSubunits(), names))
                    .with("backing", backing(complex))
                    .with("bareTitles", titles.distinct().map(Titles::bare).toList())
                    .with("remarks", answers.remarks(complex))
                    .with("nearMisses", answers.nearMisses(complex))
                    .with("wiring", wiring(Wirings.of(run.prediction(), listed.id(), listed.proteins()), names))
                    .with("family", family(families.get(place), forms.get(place)))
                    .with("roles", roles)
                    .with("neighbours", neighbourhoods.add(listed))
                    .with(
                            "terms",
                            listed.terms().stream().map(hit -> term(hit, terms)).toList())
                    .with("fold", folds.get(listed.id()))
                    .with("folded", folded.get(listed.id())));
        }
        return cards;
    }

    /** Returns a complex's hit as the term's place, the members with it, those with any, the fold and the q-value. */
    private static List<Object> term(Fields hit, Map<List<String>, Integer> places) {
        String id = Objects.toString(hit.get("term"), "");
        List<String> term = List.of(id, Objects.toString(hit.get("name"), id), Objects.toString(hit.get("source"), ""));
        List<Object> row = new ArrayList<>(List.of(places.computeIfAbsent(term, unseen -> places.size())));
        Stream.of("hits", "annotated", "fold", "q_value")
                .forEach(name -> row.add(requireNonNullElse(hit.get(name), "")));
        return row;
    }

    private static int[] numbers(List<String> proteins, Names names) {
        return proteins.stream().mapToInt(names::find).toArray();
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
        if (wiring.equals(Wiring.NONE)) {
            return null;
        }
        List<List<Object>> touches = wiring.touches().stream()
                .map(touch -> List.<Object>of(
                        names.find(touch.proteinA()),
                        names.find(touch.proteinB()),
                        percent(touch.probability()),
                        touch.support(),
                        String.join(" ", touch.residuesA()),
                        String.join(" ", touch.residuesB())))
                .toList();
        return new Fields()
                .with("touches", touches)
                .with("unattached", numbers(wiring.unattached(), names))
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
}
