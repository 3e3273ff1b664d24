package org.pcipg.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.pcipg.calling.Method;
import org.pcipg.calling.Selection;
import org.pcipg.calling.results.Calls;
import org.pcipg.calling.results.Candidate;
import org.pcipg.calling.results.Grounds;
import org.pcipg.contacts.ContactMap;
import org.pcipg.io.InputException;
import org.pcipg.io.Source;
import org.pcipg.io.files.Setting;
import org.pcipg.model.Completion;
import org.pcipg.model.Fit;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Identifiers;
import org.pcipg.network.Network;
import org.pcipg.parallel.Lazy;
import org.pcipg.protein.Chains;
import org.pcipg.run.Complex.Family;
import org.pcipg.run.Complex.Form;
import org.pcipg.run.Complex.Wiring;
import org.pcipg.run.answers.Describer;
import org.pcipg.run.answers.Explainer;
import org.pcipg.run.answers.Forms;
import org.pcipg.run.answers.KnownComplexes;
import org.pcipg.run.answers.Leads;
import org.pcipg.run.answers.Wirings;
import org.pcipg.run.forms.Families;
import org.pcipg.run.store.StoredData;

/**
 * All that a run found, and all that it found it from.
 *
 * @param network the measured edges
 * @param added the edges that completion predicted, which the model was trained on as well
 * @param model the neural model, which the default list does not need
 * @param known the complexes to label the results by, if any
 * @param sources the files of evidence and coefficients that calling used
 * @param grounds what is kept of that evidence
 * @param familyOf divides a candidate into its forms, and remembers the result
 */
public record Prediction(
        Settings settings,
        Network network,
        Chains chains,
        List<Completion.Edge> added,
        Lazy<Fit> model,
        Calls calls,
        @Nullable ComplexList known,
        List<Source> sources,
        Grounds grounds,
        Function<Candidate, Family> familyOf) {

    public Prediction(
            Settings settings,
            Network network,
            Chains chains,
            List<Completion.Edge> added,
            Lazy<Fit> model,
            Calls calls,
            @Nullable ComplexList known,
            List<Source> sources,
            Grounds grounds) {
        this(
                settings,
                network,
                chains,
                added,
                model,
                calls,
                known,
                sources,
                grounds,
                Families.of(network, chains, calls, settings.calling(), grounds));
    }

    /** Returns the neural model, which is trained now if nothing has needed it yet. */
    public Fit fit() {
        return model.get();
    }

    /** Returns the network's number for a protein that a user names, or throws. */
    public int find(String name) {
        int protein = network.names().find(name.strip());
        if (protein < 0) {
            throw new InputException("the run has no protein " + InputException.quote(name) + ". Its names are like "
                    + InputException.quote(network.names().get(network.size() / 2)));
        }
        return protein;
    }

    /** Says how a pair is known: {@code measured}, or else {@code cross-linked} or {@code predicted}. */
    public String origin(int u, int v) {
        if (network.graph().arc(u, v) >= 0 && !ContactMap.made(network)) {
            return "measured";
        }
        return grounds.contacts()
                        .between(u, v)
                        .filter(ContactMap.Contact::crossLinked)
                        .isPresent()
                ? "cross-linked"
                : "predicted";
    }

    /** Returns the files that speak for a pair: the networks that have it, and any by which it probably touches. */
    public List<String> support(int u, int v) {
        List<String> files = new ArrayList<>();
        int arc = network.graph().arc(Math.min(u, v), Math.max(u, v));
        if (arc >= 0 && !ContactMap.made(network)) {
            for (Source source : network.sources()) {
                if (grounds.parts().isEmpty() && !source.role().equals("identifiers")) {
                    files.add(source.name());
                }
            }
            for (Grounds.Part part : grounds.parts()) {
                if (part.arcs().get(arc)) {
                    files.add(part.file());
                }
            }
        }
        grounds.contacts()
                .between(u, v)
                .filter(ContactMap.Contact::isLikely)
                .ifPresent(contact -> files.addAll(contact.files()));
        return files;
    }

    /** Returns which members touch in each of the {@link #complexes}. */
    public List<Wiring> wirings() {
        List<int[]> sets = sets();
        return StoredData.list(sets.size(), c -> Wirings.of(this, Complex.id(c), sets.get(c)));
    }

    /** Returns the complexes, best first. */
    public List<Complex> complexes() {
        Describer describer = new Describer(network, calls, grounds, familyOf);
        List<Candidate> list = selected();
        List<Novelty> labels = novelties();
        return StoredData.list(
                list.size(), c -> describer.describe(Complex.id(c), list.get(c), known == null ? null : labels.get(c)));
    }

    /** Returns the slots and arms of each of the {@link #complexes}. */
    public List<Family> families() {
        return selected().stream().map(familyOf).toList();
    }

    /** Returns the forms of each of the {@link #complexes}. One without arms has a single form. */
    public List<List<Form>> forms() {
        KnownComplexes curated = known == null ? null : new KnownComplexes(known, network.names());
        List<Family> families = families();
        return StoredData.list(
                families.size(), c -> Forms.of(Complex.id(c), families.get(c), network.names(), curated));
    }

    /** Returns the complexes in the form that scoring takes. */
    public ComplexList complexList() {
        return ComplexList.of("the prediction", sets(), network.names());
    }

    /** Returns a label for each of the {@link #complexes}, or none if no known complexes were given. */
    public List<Novelty> novelties() {
        return known == null
                ? List.of()
                : sets().stream()
                        .map(new KnownComplexes(known, network.names())::label)
                        .toList();
    }

    /** Returns the proposed new subunits and then the new complexes, each best first, or none if no known complexes were given. */
    public List<Lead> leads() {
        return Leads.of(this, complexes());
    }

    /**
     * Says what the run knows of a protein, by any of its names, or of a complex, by its id or its curated name. A name
     * that means several things, as {@code C3} may, gets an answer for each. A known complex that is not listed gets a summary alone.
     *
     * @throws InputException with suggestions, if it means nothing
     */
    public List<Explanation> explain(String name) {
        return new Explainer(this).explain(name);
    }

    /** Returns this prediction with only the complexes that have one of these statuses. If none is given, any will do. */
    public Prediction only(Novelty.Status... statuses) {
        if (known == null && statuses.length > 0) {
            throw new InputException(
                    "the run has no known complexes, so nothing has a status. Give some with " + Setting.KNOWN);
        }
        return new Prediction(
                settings.only(List.of(statuses)), network, chains, added, model, calls, known, sources, grounds);
    }

    /** Returns this prediction with the gene names and aliases that a table gives. No proteins are merged. */
    public Prediction alsoKnownAs(Identifiers table) {
        Network named = network.alsoKnownAs(table);
        ComplexList relabelling = known == null ? null : known.inTermsOf(named.names());
        return new Prediction(settings, named, chains, added, model, calls, relabelling, sources, grounds);
    }

    /** Returns this prediction under another cut-off or least size. Nothing is trained again. */
    public Prediction with(Selection selection) {
        if (selection.maxFdr() != null
                && settings.calling() == Method.COHESION
                && !calls.candidates().isEmpty()
                && calls.candidates().stream().allMatch(candidate -> Float.isNaN(candidate.qValue()))) {
            throw new InputException(
                    "a run from before 0.3.0 has no false-discovery rates to select by. Predict again");
        }
        return new Prediction(settings.with(selection), network, chains, added, model, calls, known, sources, grounds);
    }

    /** Returns the same complexes, with other sequences by which to find their slots. */
    public Prediction with(Chains sequences) {
        return new Prediction(settings, network, sequences, added, model, calls, known, sources, grounds);
    }

    /** Returns the same complexes, labelled by the known ones. */
    public Prediction labelledBy(ComplexList complexes) {
        return new Prediction(
                settings, network, chains, added, model, calls, complexes.inTermsOf(network.names()), sources, grounds);
    }

    /** Returns the members of each of the {@link #complexes}, as the network numbers them. */
    public List<int[]> sets() {
        return selected().stream().map(Candidate::members).toList();
    }

    /** Returns the {@link Complex#key} of each of the {@link #complexes}. */
    public List<String> keys() {
        return sets().stream().map(network.names()::of).map(Complex::key).toList();
    }

    /** Says why the list is empty, or nothing if it is not. */
    public Optional<String> whyEmpty() {
        return selected().isEmpty() ? Optional.of(EmptyList.reason(this)) : Optional.empty();
    }

    /** Returns the candidates that make the list. */
    public List<Candidate> selected() {
        List<Candidate> passing = calls.select(settings.selection(), settings.calling());
        if (known == null || settings.statuses().isEmpty()) {
            return passing;
        }
        KnownComplexes curated = new KnownComplexes(known, network.names());
        return passing.stream()
                .filter(c ->
                        settings.statuses().contains(curated.label(c.members()).status()))
                .toList();
    }
}
