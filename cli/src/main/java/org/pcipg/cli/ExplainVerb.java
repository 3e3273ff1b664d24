package org.pcipg.cli;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.pcipg.io.InputException;
import org.pcipg.io.files.Decimals;
import org.pcipg.io.files.Tsv;
import org.pcipg.network.Names;
import org.pcipg.run.Complex;
import org.pcipg.run.Complex.Wiring;
import org.pcipg.run.Explanation;
import org.pcipg.run.Explanation.Partner;
import org.pcipg.run.Explanation.Tie;
import org.pcipg.run.Prediction;
import org.pcipg.run.StoredRun;
import org.pcipg.run.answers.Explainer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "explain",
        header = "Say where a protein is and why, or what supports a complex.",
        description = {
            "  pcipg explain run ARPC2",
            "  pcipg explain run C12 \"Mediator complex\"",
            "  pcipg explain run O15144 --ids names.tsv"
        })
final class ExplainVerb extends RunVerb {
    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "NAME",
            description = "A protein by any of its names, or a complex by its id or its curated name.")
    private List<String> subjects;

    @Mixin
    private IdsOption ids;

    /** A name that means nothing does not hold back the answers for the others. */
    @Override
    void run(StoredRun run) {
        Prediction prediction = ids.prediction(run);
        Explainer explainer = new Explainer(prediction);
        List<String> answers = new ArrayList<>();
        List<String> failures = new ArrayList<>();
        for (String subject : subjects) {
            try {
                explainer
                        .explain(subject)
                        .forEach(answer ->
                                answers.add(text(answer, prediction.network().names())));
            } catch (InputException unknown) {
                failures.add(String.valueOf(unknown.getMessage()));
            }
        }
        print(String.join("\n", answers).replaceAll("[\\p{Cc}&&[^\n]]", "?"));
        if (!failures.isEmpty()) {
            throw new InputException(String.join(" Also, ", failures));
        }
    }

    private static String text(Explanation answer, Names names) {
        UnaryOperator<String> label = protein -> names.label(names.find(protein));
        boolean ofProtein = !answer.protein().isEmpty();
        TextTable<Tie> ties = new TextTable<>(answer.ties())
                .column("standing", tie -> Tsv.cell(tie.standing()))
                .column(
                        ofProtein ? "complex" : "protein",
                        tie -> ofProtein
                                ? tie.complex().id()
                                : label.apply(tie.support().protein()))
                .column(
                        "confidence",
                        tie -> ofProtein ? Decimals.floored(tie.complex().confidence()) : "")
                .column("probability", tie -> number(tie.support().probability()))
                .column("partners", tie -> tie.support().partnersInside() + " of " + others(tie))
                .column("pulled down by", tie -> Objects.toString(tie.support().pulledDownBy(), ""))
                .column("firmness", tie -> number(tie.support().firmness()))
                .column(
                        "note",
                        tie -> Stream.of(ofProtein ? title(tie, names) : "", tie.reason())
                                .filter(part -> !part.isEmpty())
                                .collect(joining(": ")));
        TextTable<Partner> partners = new TextTable<>(answer.partners())
                .column("strongest partners", partner -> label.apply(partner.protein()))
                .column("strength", partner -> number(partner.strength()))
                .column("probability", partner -> number(partner.probability()))
                .column("as", Partner::role)
                .column("in", partner -> String.join(" ", partner.complexes()))
                .column("support", partner -> String.join("; ", partner.support()));
        TextTable<Wiring.Touch> touches = new TextTable<>(answer.wiring().touches())
                .column("contacts", touch -> label.apply(touch.proteinA()) + " - " + label.apply(touch.proteinB()))
                .column("probability", touch -> number(touch.probability()))
                .column("support", Wiring.Touch::support)
                .column("residues of the first", touch -> String.join(" ", touch.residuesA()))
                .column("of the second", touch -> String.join(" ", touch.residuesB()));
        String remarks = answer.wiring().remarks(label).stream()
                .map(remark -> "\n" + remark + "\n")
                .collect(joining());
        return answer.summary() + "\n" + ties + partners + touches + remarks;
    }

    /** What a complex is called, or else its best-connected members. */
    private static String title(Tie tie, Names names) {
        Complex complex = tie.complex();
        if (complex.id().isEmpty() || !complex.knownAs().isEmpty()) {
            return complex.knownAs();
        }
        return complex.subunits().stream()
                .sorted(Comparator.comparingInt(subunit -> -subunit.partnersInside()))
                .limit(3)
                .map(subunit -> names.symbol(names.find(subunit.protein())))
                .collect(joining(" ", "", complex.size() > 3 ? " ..." : ""));
    }

    private static int others(Tie tie) {
        return tie.complex().size()
                - (tie.complex().members().contains(tie.support().protein()) ? 1 : 0);
    }

    private static String number(double value) {
        return Double.isNaN(value) ? "" : String.format(Locale.ROOT, "%.2f", value);
    }
}
