package org.pcipg.run.answers;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcipg.calling.results.Candidate;
import org.pcipg.io.InputException;
import org.pcipg.io.files.Examples;
import org.pcipg.io.files.Setting;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Names;
import org.pcipg.network.Network;
import org.pcipg.network.complexes.Overlaps;
import org.pcipg.run.Complex;
import org.pcipg.run.Complex.Family;
import org.pcipg.run.Complex.Subunit;
import org.pcipg.run.Complex.Wiring;
import org.pcipg.run.Explanation;
import org.pcipg.run.Explanation.Partner;
import org.pcipg.run.Explanation.Standing;
import org.pcipg.run.Explanation.Tie;
import org.pcipg.run.Novelty;
import org.pcipg.run.Prediction;
import org.pcipg.run.store.StoredData;

/** Answers questions about a run's proteins and complexes. Making one takes far longer than an answer does. */
public final class Explainer {
    private static final Comparator<Tie> LIKELIEST = Comparator.comparing(Tie::standing)
            .thenComparingDouble(tie -> -tie.support().probability())
            .thenComparingDouble(tie -> -tie.support().insideWeight());

    private final Prediction run;
    private final Network network;
    private final Names names;
    private final Describer describer;
    private final List<Candidate> listed;
    private final Overlaps homes;
    private final Surroundings around;
    private final @Nullable KnownComplexes known;
    private final Reasons reasons;

    public Explainer(Prediction run) {
        this.run = run;
        network = run.network();
        names = network.names();
        describer = new Describer(network, run.calls(), run.grounds(), run.familyOf());
        listed = run.selected();
        around = new Surroundings(run);
        homes = around.homes();
        known = run.known() == null ? null : new KnownComplexes(run.known(), names);
        reasons = new Reasons(run, homes);
    }

    /** See {@link Prediction#explain}. */
    public List<Explanation> explain(String typed) {
        String name = typed.strip();
        List<Explanation> answers = new ArrayList<>();
        if (names.find(name) >= 0) {
            answers.add(protein(names.find(name)));
        }
        for (int c = 0; c < listed.size(); c++) {
            if (Complex.id(c).equalsIgnoreCase(name)) {
                answers.add(complex(c));
            }
        }
        if (known != null) {
            ComplexList curated = known.list();
            List<Integer> entries = known.called(name);
            for (int c = 0; c < listed.size() && !entries.isEmpty(); c++) {
                if (isNamedAfter(listed.get(c), known, entries)) {
                    answers.add(complex(c));
                }
            }
            if (answers.isEmpty() && !entries.isEmpty()) {
                String summary = reasons.aboutUnlisted(
                        curated.titles().get(entries.get(0)),
                        curated.complexes().get(entries.get(0)));
                answers.add(new Explanation("", summary, List.of(), List.of(), Wiring.NONE));
            }
        }
        if (answers.isEmpty()) {
            throw unknown(name);
        }
        return answers;
    }

    /** Whether a complex, or one of its forms, is named after one of some entries. */
    private boolean isNamedAfter(Candidate complex, KnownComplexes curated, List<Integer> entries) {
        return Stream.concat(Stream.of(complex.members()), run.familyOf().apply(complex).forms().stream())
                .anyMatch(set -> entries.contains(curated.namesakePlace(set)));
    }

    private InputException unknown(String name) {
        List<String> close = Suggestions.of(name, names, StoredData.map(run.novelties(), Novelty::knownAs));
        return new InputException("the run has no protein or complex called " + InputException.quote(name)
                + (close.isEmpty() ? "." : ". Did you mean " + String.join(", ", close) + "?")
                + (names.aliases().stream().allMatch(Names.Aliases.NONE::equals)
                        ? " Other names of its proteins need " + Setting.IDENTIFIERS + "."
                        : ""));
    }

    /** Explains the complex at a place in the list, counted from 0. */
    private Explanation complex(int place) {
        Complex complex = described(place);
        List<Tie> ties = ties(complex, row -> true).sorted(LIKELIEST).toList();
        Set<String> curated = known == null ? Set.of() : known.namesakeMembers(homes.get(place));
        Family family = run.familyOf().apply(listed.get(place));
        String summary = reasons.about(complex, curated)
                + Forms.text(family, Forms.of(complex.id(), family, names, known), names);
        return new Explanation("", summary, ties, List.of(), Wirings.of(run, complex.id(), homes.get(place)));
    }

    /** Explains a protein, as the network numbers it. */
    private Explanation protein(int protein) {
        Predicate<Subunit> own = row -> row.protein().equals(names.get(protein));
        List<Tie> ties = new ArrayList<>();
        for (Overlaps sets : List.of(homes, around.nearMisses())) {
            for (int place : sets.homes(protein)) {
                ties(described(place), own).forEach(ties::add);
            }
        }
        if (homes.homes(protein).length == 0) {
            unlisted(around.bestCandidate(protein), own).forEach(ties::add);
            for (int place : around.nearest(protein)) {
                List<Subunit> rows = describer.linked(Complex.id(place), new int[] {protein}, homes.get(place));
                ties.add(tie(Standing.NEIGHBOUR, described(place), rows.get(0)));
            }
        }
        ties.sort(LIKELIEST);
        List<String> ids = ids(protein);
        List<Partner> strongest = Arrays.stream(around.strongest(protein))
                .mapToObj(arc -> partner(protein, arc))
                .toList();
        int partners = network.graph().degree(protein);
        String summary = names.label(protein) + " is in " + (ids.isEmpty() ? "no listed complex" : Examples.of(ids))
                + ", and has " + partners + (partners == 1 ? " partner." : " partners.");
        return new Explanation(names.get(protein), summary, ties, strongest, Wirings.around(run, protein));
    }

    private Complex described(int place) {
        return describer.describe(
                Complex.id(place), listed.get(place), known == null ? null : known.label(homes.get(place)));
    }

    private Stream<Tie> ties(Complex complex, Predicate<Subunit> wanted) {
        return Stream.concat(
                complex.subunits().stream().filter(wanted).map(row -> tie(Standing.MEMBER, complex, row)),
                complex.nearMisses().stream().filter(wanted).map(row -> tie(Standing.NEAR_MISS, complex, row)));
    }

    private Tie tie(Standing standing, Complex complex, Subunit row) {
        return new Tie(standing, complex, row, reasons.of(standing, complex, row));
    }

    /** A protein's tie to the best candidate that has it, whose place is -1 if there is none. */
    private Stream<Tie> unlisted(int best, Predicate<Subunit> own) {
        if (best < 0) {
            return Stream.empty();
        }
        Candidate candidate = run.calls().candidates().get(best);
        Complex complex = describer.describe("", candidate, null);
        String reason = reasons.whyUnlisted(candidate);
        return complex.subunits().stream().filter(own).map(row -> new Tie(Standing.UNLISTED, complex, row, reason));
    }

    private Partner partner(int protein, int arc) {
        int other = network.graph().target(arc);
        boolean bait = network.pulledDown(network.graph().arc(other, protein));
        String role = network.pulledDown(arc) ? (bait ? "both" : "prey") : bait ? "bait" : "";
        double probability = run.calls().probabilities()[arc];
        return new Partner(
                names.get(other), network.strength(arc), probability, role, ids(other), run.support(protein, other));
    }

    private List<String> ids(int protein) {
        return Arrays.stream(homes.homes(protein)).mapToObj(Complex::id).toList();
    }
}
