package org.pcipg.run.answers;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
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
import org.pcipg.run.Complex.Wiring;
import org.pcipg.run.Explanation;
import org.pcipg.run.Explanation.Standing;
import org.pcipg.run.Explanation.Tie;
import org.pcipg.run.Novelty;
import org.pcipg.run.Prediction;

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
        ComplexList curated = run.known();
        known = curated == null ? null : new KnownComplexes(curated, names);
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
                .anyMatch(set -> curated.isNamedAfter(set, entries));
    }

    private InputException unknown(String name) {
        List<String> close = Suggestions.of(
                name, names, run.novelties().stream().map(Novelty::knownAs).toList());
        return new InputException("the run has no protein or complex called " + InputException.quote(name)
                + (close.isEmpty() ? "." : ". Did you mean " + String.join(", ", close) + "?")
                + (names.aliases().stream().allMatch(Names.Aliases.NONE::equals)
                        ? " Other names of its proteins need " + Setting.IDENTIFIERS + "."
                        : ""));
    }

    /** Explains the complex at a place in the list, counted from 0. */
    private Explanation complex(int place) {
        Complex complex = described(place);
        List<Tie> ties = Stream.concat(
                        ties(Standing.MEMBER, complex, complex.subunits()),
                        ties(Standing.NEAR_MISS, complex, complex.nearMisses()))
                .sorted(LIKELIEST)
                .toList();
        Set<String> curated = known == null ? Set.of() : known.namesakeMembers(homes.get(place));
        Family family = run.familyOf().apply(listed.get(place));
        String summary = reasons.about(complex, curated)
                + Forms.text(family, Forms.of(complex.id(), family, names, known), names);
        return new Explanation("", summary, ties, List.of(), Wirings.of(run, complex.id(), homes.get(place)));
    }

    /** Explains a protein, as the network numbers it. */
    private Explanation protein(int protein) {
        List<Tie> ties = new ArrayList<>();
        for (int place : homes.homes(protein)) {
            Complex complex = described(place);
            ties(Standing.MEMBER, complex, only(protein, complex.subunits())).forEach(ties::add);
        }
        for (int place : around.nearMisses().homes(protein)) {
            Complex complex = described(place);
            ties(Standing.NEAR_MISS, complex, only(protein, complex.nearMisses()))
                    .forEach(ties::add);
        }
        if (homes.homes(protein).length == 0) {
            unlisted(protein).forEach(ties::add);
            for (int place : around.nearest(protein)) {
                Complex.Subunit row = describer.outsider(Complex.id(place), protein, homes.get(place));
                ties(Standing.NEIGHBOUR, described(place), List.of(row)).forEach(ties::add);
            }
        }
        ties.sort(LIKELIEST);
        List<String> ids = ids(protein);
        int partners = network.graph().degree(protein);
        String summary = names.label(protein) + " is in " + (ids.isEmpty() ? "no listed complex" : Examples.of(ids))
                + ", and has " + partners + (partners == 1 ? " partner." : " partners.");
        return new Explanation(names.get(protein), summary, ties, partners(protein), Wirings.around(run, protein));
    }

    private Complex described(int place) {
        return describer.describe(
                Complex.id(place), listed.get(place), known == null ? null : known.label(homes.get(place)));
    }

    private Stream<Tie> ties(Standing standing, Complex complex, List<Complex.Subunit> rows) {
        return rows.stream().map(row -> new Tie(standing, complex, row, reasons.of(standing, complex, row)));
    }

    private List<Complex.Subunit> only(int protein, List<Complex.Subunit> rows) {
        return rows.stream()
                .filter(row -> row.protein().equals(names.get(protein)))
                .toList();
    }

    /** The best candidate that has a protein. */
    private Stream<Tie> unlisted(int protein) {
        if (around.bestCandidate(protein) < 0) {
            return Stream.empty();
        }
        Candidate candidate = run.calls().candidates().get(around.bestCandidate(protein));
        Complex complex = describer.describe("", candidate, null);
        return only(protein, complex.subunits()).stream()
                .map(row -> new Tie(Standing.UNLISTED, complex, row, reasons.whyUnlisted(candidate)));
    }

    private List<Explanation.Partner> partners(int protein) {
        return Arrays.stream(around.strongest(protein))
                .mapToObj(arc -> partner(protein, arc))
                .toList();
    }

    private Explanation.Partner partner(int protein, int arc) {
        int other = network.graph().target(arc);
        boolean bait = network.pulledDown(network.graph().arc(other, protein));
        String role = network.pulledDown(arc) ? (bait ? "both" : "prey") : bait ? "bait" : "";
        return new Explanation.Partner(
                names.get(other),
                network.strength(arc),
                run.calls().probabilities()[arc],
                role,
                ids(other),
                run.support(protein, other));
    }

    private List<String> ids(int protein) {
        return Arrays.stream(homes.homes(protein)).mapToObj(Complex::id).toList();
    }
}
