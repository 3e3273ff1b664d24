package org.pcipg.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.pcipg.calling.Coefficients;
import org.pcipg.calling.Profiles;
import org.pcipg.calling.Selection;
import org.pcipg.calling.calibration.Calibration;
import org.pcipg.calling.calibration.Example;
import org.pcipg.calling.profiles.Coelution;
import org.pcipg.calling.results.Calls;
import org.pcipg.calling.results.Grounds;
import org.pcipg.evaluation.Protocol;
import org.pcipg.evaluation.Scores;
import org.pcipg.experiments.Data;
import org.pcipg.io.Source;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Network;
import org.pcipg.parallel.Workers;
import org.pcipg.tensor.ops.Nearest;
import org.pcipg.tensor.ops.Vectors;

/** Complexes from elution profiles alone, beside Pearson's r with ClusterONE, and beside profiles shifted at random. */
final class Alone {
    private static final int[] RIVAL_PAIRS = {2_000, 5_000, 10_000, 20_000, 40_000};
    private static final int SHIFTED_COPIES = 3;

    private Alone() {}

    /** Each study is called with coefficients from the other four, and each complex with those from the other folds. */
    static void run(Data data, Path clusterOne) throws IOException {
        Inputs inputs = new Inputs(data);
        List<String> studies = List.copyOf(Inputs.STUDIES.keySet());
        List<Example> examples = studies.stream()
                .map(study -> inputs.alone(study, inputs.files(study), false))
                .toList();
        Bench.header(
                "Study | Proteins | Matched F1 at the best cut-off | Pearson's r with ClusterONE | Listed | Of those, curated"
                        + " | Listed from each shifted copy");
        double ours = 0;
        double theirs = 0;
        try (Workers workers = new Workers()) {
            for (int s = 0; s < studies.size(); s++) {
                String study = studies.get(s);
                List<Example> others = new ArrayList<>(examples);
                Example example = others.remove(s);
                Network network = example.network();
                List<int[]> reference = Protocol.DEFAULT.detectable(data.reference(Inputs.kin(study)), network);
                ToDoubleFunction<List<int[]>> f1 =
                        sets -> Scores.of(sets, reference, Protocol.DEFAULT).matchedF1();
                double best = bestCut(
                        Calibration.crossValidate(others, List.of(example), workers)
                                .get(0),
                        f1);
                double rival = rival(Profiles.read(inputs.files(study), note -> {}), network, clusterOne, f1, workers);
                Coefficients fitted = Calibration.fit(others, workers);
                List<int[]> listed = Results.list(example.call(fitted, workers), Selection.DEFAULT);
                List<Integer> fromNoise = IntStream.range(0, SHIFTED_COPIES)
                        .mapToObj(seed -> inputs.alone(study, shifted(inputs.files(study), seed), false)
                                .call(fitted, workers))
                        .map(calls -> Results.list(calls, Selection.DEFAULT).size())
                        .toList();
                Bench.print(
                        "| %s | %d | %.3f | %.3f | %d | %d | %s |",
                        study,
                        network.size(),
                        best,
                        rival,
                        listed.size(),
                        listed.stream()
                                .filter(set -> example.curation().affinity(set) > 0)
                                .count(),
                        fromNoise);
                ours += best / studies.size();
                theirs += rival / studies.size();
            }
        }
        Bench.print("| Mean | | %.3f | %.3f | | | |%n%nRatio: %.2f", ours, theirs, ours / theirs);
    }

    static double bestCut(Calls calls, ToDoubleFunction<List<int[]>> f1) {
        List<int[]> ranked = Results.list(calls, new Selection(0.0, 3));
        return IntStream.iterate(10, length -> length <= ranked.size(), length -> length + 10)
                .mapToDouble(length -> f1.applyAsDouble(ranked.subList(0, length)))
                .max()
                .orElse(0);
    }

    /** Turns each row of each file round by a random number of fractions. A total, which stands first, stays. */
    static List<Path> shifted(List<Path> files, long seed) {
        Random random = new Random(seed);
        return files.stream()
                .map(file -> Inputs.rewritten(
                        file,
                        "shifted",
                        rows -> rows.forEach(row -> Collections.rotate(
                                row.subList(file.toString().contains(Inputs.YEAST_STUDY) ? 2 : 1, row.size()),
                                random.nextInt(1 << 20)))))
                .toList();
    }

    /** The best score of ClusterONE on the most correlated pairs. Experiments are laid end to end, each of length 1. */
    private static double rival(
            Profiles profiles, Network network, Path jar, ToDoubleFunction<List<int[]>> f1, Workers workers)
            throws IOException {
        List<Grounds.Traces> experiments = Coelution.traces(profiles, network.names());
        int width = experiments.stream().mapToInt(Alone::fractions).sum();
        float[] joined = new float[network.size() * width];
        int start = 0;
        for (Grounds.Traces experiment : experiments) {
            for (int protein = 0; protein < network.size(); protein++) {
                float[] row = standardised(experiment.amounts().get(protein));
                System.arraycopy(row, 0, joined, protein * width + start, row.length);
            }
            start += fractions(experiment);
        }
        float[] units = Vectors.unitRows(joined, width);
        List<int[]> nearest = Nearest.of(units, width, 300, workers);
        record Pair(int u, int v, float r) {}
        List<String> lines = IntStream.range(0, network.size())
                .boxed()
                .flatMap(u -> Arrays.stream(nearest.get(u))
                        .filter(v -> v > u)
                        .mapToObj(v -> new Pair(u, v, Vectors.dot(units, u * width, v * width, width))))
                .sorted(Comparator.comparingDouble(pair -> -pair.r()))
                .limit(RIVAL_PAIRS[RIVAL_PAIRS.length - 1])
                .map(pair ->
                        network.names().get(pair.u()) + "\t" + network.names().get(pair.v()) + "\t" + pair.r() + "\n")
                .toList();
        double best = 0;
        for (int count : RIVAL_PAIRS) {
            String pairs = String.join("", lines.subList(0, Math.min(count, lines.size())));
            Path found = Inputs.CACHE.resolve("clusterone-" + Source.hash(pairs));
            if (!Files.exists(found)) {
                Process process = new ProcessBuilder(
                                "java",
                                "-jar",
                                jar.toString(),
                                Inputs.write("pairs.tsv", pairs).toString())
                        .redirectError(ProcessBuilder.Redirect.DISCARD)
                        .start();
                Files.write(found, process.getInputStream().readAllBytes());
            }
            best = Math.max(best, f1.applyAsDouble(ComplexList.read(found).numbered(network.names())));
        }
        return best;
    }

    private static float[] standardised(float[] row) {
        double mean = IntStream.range(0, row.length)
                .mapToDouble(f -> row[f])
                .average()
                .orElse(0);
        float[] centred = new float[row.length];
        IntStream.range(0, row.length).forEach(f -> centred[f] = (float) (row[f] - mean));
        return Vectors.unitRows(centred, row.length);
    }

    private static int fractions(Grounds.Traces experiment) {
        return experiment.amounts().stream().mapToInt(row -> row.length).max().orElse(0);
    }
}
