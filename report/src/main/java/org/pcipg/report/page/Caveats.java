package org.pcipg.report.page;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.pcipg.calling.Selection;
import org.pcipg.calling.results.Candidate;
import org.pcipg.io.files.Decimals;
import org.pcipg.io.files.Fields;
import org.pcipg.io.files.Setting;
import org.pcipg.run.Prediction;
import org.pcipg.run.StoredRun;
import org.pcipg.run.answers.OldSymbols;
import org.pcipg.run.store.Manifest;

/** What a reader who has only the page must know of how its list was made. */
final class Caveats {
    private Caveats() {}

    /** Returns the warnings that the run stored, and any about old symbols, which depends on the list. */
    static List<String> warnings(StoredRun run) {
        return Stream.concat(
                        Stream.ofNullable(Manifest.of(run).warnings()).flatMap(List::stream),
                        OldSymbols.warning(run.prediction()).stream())
                .map(Caveats::withFlag)
                .toList();
    }

    static String withFlag(String warning) {
        return warning.replace(Setting.IDENTIFIERS.toString(), "--ids");
    }

    /** Returns the user's choices, the cut-off in force, and the best confidence that a cut-off of 0 would add. */
    static Fields selection(Prediction run) {
        Selection chosen = run.settings().selection();
        List<Candidate> omitted =
                new ArrayList<>(run.with(new Selection(0.0, chosen.minSize())).selected());
        omitted.removeAll(Set.copyOf(run.selected()));
        double cutOff = run.calls().cutOff();
        return Fields.of(chosen)
                .with("statuses", run.settings().statuses())
                .with("cutOff", Objects.requireNonNullElse(chosen.minConfidence(), cutOff))
                .with(
                        "bestOmitted",
                        omitted.isEmpty()
                                ? null
                                : Decimals.confidence(omitted.get(0).confidence()));
    }
}
