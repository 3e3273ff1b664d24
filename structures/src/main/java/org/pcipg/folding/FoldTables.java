package org.pcipg.folding;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import org.pcipg.contacts.outputs.Confidence;
import org.pcipg.io.FileContent;
import org.pcipg.io.files.Examples;
import org.pcipg.run.Analysis;
import org.pcipg.run.Complex;

/** What {@link Folding} adds to a run folder. */
record FoldTables(Folding result) {
    Analysis toAnalysis() {
        Analysis analysis = Folding.KIND.result(summary(), method(), result.sources());
        Map<String, FileContent> files = new TreeMap<>();
        JobFiles.of(result.jobs()).forEach((path, text) -> files.put(path, FileContent.of(text)));
        return analysis.with(files)
                .with(Fold.TABLE, result.folds().stream())
                .with(Fold.PAIRS, result.pairs().stream())
                .with(Fold.SUBUNITS, result.subunits().stream());
    }

    private String summary() {
        List<String> lines = new ArrayList<>(List.of(result.news()));
        if (result.folds().stream().noneMatch(Fold::isScored)) {
            lines.add("No complex has scores yet.");
        }
        for (boolean pair : new boolean[] {false, true}) {
            List<Fold> rows =
                    result.folds().stream().filter(row -> row.isPair() == pair).toList();
            line(pair ? "Pairs" : "Complexes", rows, Fold::iptm, Fold::ptm).ifPresent(line -> {
                lines.add(line);
                lines.add(line(pair ? "Control pairs" : "Controls", rows, Fold::controlIptm, Fold::controlPtm)
                        .orElse(pair ? "No control pair has been folded." : "No control has been folded."));
            });
        }
        List<String> tested = tested();
        if (!tested.isEmpty()) {
            lines.add("New or tested subunits, with their best pair's ipTM: " + Examples.of(tested) + ".");
        }
        Set<String> paired = new HashSet<>();
        result.pairs().forEach(pair -> paired.add(Job.key(pair.job()).orElse("")));
        List<String> unpaired = result.folds().stream()
                .filter(row -> row.isScored() && !paired.contains(row.key()))
                .map(Fold::complex)
                .distinct()
                .toList();
        if (!unpaired.isEmpty()) {
            lines.add("No scores of pairs were read that fit the job's chains: " + Examples.of(unpaired) + ".");
        }
        return String.join("\n", lines);
    }

    private List<String> tested() {
        Set<List<String>> doubted = new HashSet<>();
        result.folds().forEach(row -> doubted.add(List.of(row.complex(), row.subunit())));
        for (Complex complex : result.run().prediction().complexes()) {
            complex.newSubunits().forEach(name -> doubted.add(List.of(complex.id(), name)));
        }
        return result.subunits().stream()
                .filter(best -> doubted.contains(List.of(best.complex(), best.protein())))
                .sorted(Comparator.comparingDouble(best -> -best.iptm()))
                .map(best -> best.protein() + " in " + best.complex()
                        + String.format(Locale.ROOT, " (%.2f with %s)", best.iptm(), best.partner()))
                .toList();
    }

    private static Optional<String> line(
            String title, List<Fold> rows, ToDoubleFunction<Fold> iptm, ToDoubleFunction<Fold> ptm) {
        List<Fold> scored = rows.stream()
                .filter(row -> !Double.isNaN(iptm.applyAsDouble(row)))
                .toList();
        double[] scores = scored.stream().mapToDouble(iptm).toArray();
        if (scored.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(String.format(
                Locale.ROOT,
                "%s with scores: %d, mean ipTM %.2f, mean pTM %.2f; %d confident (ipTM above %s), %d likely failed (below %s).",
                title,
                scored.size(),
                Arrays.stream(scores).average().orElseThrow(),
                scored.stream().mapToDouble(ptm).average().orElseThrow(),
                Arrays.stream(scores).filter(x -> x > Confidence.CONFIDENT).count(),
                Confidence.CONFIDENT,
                Arrays.stream(scores).filter(x -> x < Confidence.FAILED).count(),
                Confidence.FAILED));
    }

    private String method() {
        List<Fold> folds = result.folds();
        String programs = folds.stream()
                .filter(Fold::isScored)
                .map(Fold::program)
                .distinct()
                .sorted()
                .collect(joining(" or "));
        boolean single =
                folds.stream().map(Fold::chains).allMatch(all -> Set.copyOf(all).size() == all.size());
        String copies = single ? "one copy of each subunit" : "given numbers of copies";
        if (programs.isEmpty()) {
            return "Folding jobs were written with " + copies + ".";
        }
        boolean pairs = folds.stream().anyMatch(row -> row.isPair() && row.isScored());
        boolean controls = folds.stream().anyMatch(row -> !row.controlProgram().isEmpty());
        return (pairs ? "Complexes or pairs of their subunits" : "Complexes") + " were folded with " + programs
                + ", with " + copies
                + ", and the ipTM and pTM of the top-ranked model are reported."
                + (controls ? " Controls were random proteins of like lengths with no measured interaction." : "");
    }
}
