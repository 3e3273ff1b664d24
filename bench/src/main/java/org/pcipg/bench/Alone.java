package org.pcipg.bench;

import static java.util.stream.Collectors.joining;
import static org.pcipg.bench.Bench.WORKERS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.pcipg.calling.Coefficients;
import org.pcipg.calling.Profiles;
import org.pcipg.calling.Selection;
import org.pcipg.calling.calibration.Calibration;
import org.pcipg.calling.calibration.Example;
import org.pcipg.calling.profiles.Coelution;
import org.pcipg.calling.results.Calls;
import org.pcipg.calling.results.Fractionation;
import org.pcipg.calling.results.Grounds;
import org.pcipg.evaluation.Protocol;
import org.pcipg.evaluation.Scores;
import org.pcipg.experiments.Data;
import org.pcipg.io.Source;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Names;
import org.pcipg.network.Network;
import org.pcipg.tensor.ops.Nearest;
import org.pcipg.tensor.ops.Vectors;

/** Complexes from elution profiles alone, beside Pearson's r with ClusterONE, and beside profiles shifted at random. */
final class Alone {
    private static final List<Integer> RIVAL_PAIRS = List.of(2_000, 5_000, 10_000, 20_000, 40_000);
    private static final int SHIFTED_COPIES = 3;

    private record Pair(int u, int v, float r) {}

    private Alone() {}

    /** Each study is called with coefficients from the other four, and each complex with those from the other folds. */
    static void run(Data data, Path clusterOne) throws IOException {
        Inputs inputs = new Inputs(data);
        Map<String, Example> examples = new TreeMap<>();
        Inputs.STUDIES.keySet().forEach(study -> examples.put(study, inputs.alone(study, inputs.files(study), false)));
        Bench.header("Study | Proteins | Matched F1 at the best cut-off | Pearson's r with ClusterONE | Listed"
                + " | Of those, curated | Listed from each shifted copy");
        double ours = 0;
        double theirs = 0;
        for (String study : examples.keySet()) {
            List<Example> others = new ArrayList<>(examples.values());
            Example example = others.remove(others.indexOf(examples.get(study)));
            Network network = example.network();
            List<int[]> reference = Protocol.DEFAULT.detectable(data.reference(Inputs.kin(study)), network);
            ToDoubleFunction<List<int[]>> f1 =
                    sets -> Scores.of(sets, reference, Protocol.DEFAULT).matchedF1();
            List<Calls> folded = Calibration.crossValidate(others, List.of(example), WORKERS);
            List<int[]> ranked = Results.list(folded.get(0), new Selection(0.0, 3));
            double best = 0;
            for (int length = 10; length <= ranked.size(); length += 10) {
                best = Math.max(best, f1.applyAsDouble(ranked.subList(0, length)));
            }
            double rival = rival(correlated(inputs.files(study), network.names()), network.names(), clusterOne, f1);
            Coefficients fitted = Calibration.fit(others, WORKERS);
            List<int[]> listed = Results.list(example.call(fitted, WORKERS), Selection.DEFAULT);
            long curated = listed.stream()
                    .filter(set -> example.curation().affinity(set) > 0)
                    .count();
            List<Integer> fromNoise = new ArrayList<>();
            for (int seed = 0; seed < SHIFTED_COPIES; seed++) {
                Example noise = inputs.alone(study, shifted(inputs.files(study), new Random(seed)), false);
                fromNoise.add(Results.list(noise.call(fitted, WORKERS), Selection.DEFAULT)
                        .size());
            }
            Bench.row(study, network.size(), best, rival, listed.size(), curated, fromNoise);
            ours += best / examples.size();
            theirs += rival / examples.size();
        }
        Bench.print("| Mean | | %.3f | %.3f | | | |%n%nRatio: %.2f", ours, theirs, ours / theirs);
    }

    /** Turns each row of each file round by a random number of fractions. A total, which stands first, stays. */
    private static List<Path> shifted(List<Path> files, Random random) {
        int first = files.get(0).toString().contains(Inputs.YEAST_STUDY) ? 2 : 1;
        Consumer<List<String>> turn =
                row -> Collections.rotate(row.subList(first, row.size()), random.nextInt(1 << 20));
        return files.stream()
                .map(file -> Inputs.rewritten(file, "shifted", rows -> rows.forEach(turn)))
                .toList();
    }

    /** The best score of ClusterONE on so many of the first pairs. */
    private static double rival(List<Pair> pairs, Names names, Path jar, ToDoubleFunction<List<int[]>> f1)
            throws IOException {
        double best = 0;
        for (int count : RIVAL_PAIRS) {
            String table = pairs.stream()
                    .limit(count)
                    .map(pair -> names.get(pair.u) + "\t" + names.get(pair.v) + "\t" + pair.r + "\n")
                    .collect(joining());
            Path found = Inputs.CACHE.resolve("clusterone-" + Source.hash(table));
            if (!Files.exists(found)) {
                String input = Inputs.write("pairs.tsv", table).toString();
                ProcessBuilder rival = new ProcessBuilder("java", "-jar", jar.toString(), input);
                Process process =
                        rival.redirectError(ProcessBuilder.Redirect.DISCARD).start();
                Files.write(found, process.getInputStream().readAllBytes());
            }
            best = Math.max(best, f1.applyAsDouble(ComplexList.read(found).numbered(names)));
        }
        return best;
    }

    /** The most correlated pairs, best first. Experiments are laid end to end, each centred and of length 1. */
    private static List<Pair> correlated(List<Path> files, Names names) {
        List<Grounds.Traces> experiments = Coelution.traces(Profiles.read(files, note -> {}), names);
        int width = experiments.stream().mapToInt(Alone::fractions).sum();
        float[] joined = new float[names.size() * width];
        int start = 0;
        for (Grounds.Traces experiment : experiments) {
            for (int protein = 0; protein < names.size(); protein++) {
                float[] row = experiment.amounts().get(protein).clone();
                double mean = Fractionation.total(row) / row.length;
                IntStream.range(0, row.length).forEach(f -> row[f] = (float) (row[f] - mean));
                System.arraycopy(Vectors.unitRows(row, row.length), 0, joined, protein * width + start, row.length);
            }
            start += fractions(experiment);
        }
        float[] units = Vectors.unitRows(joined, width);
        List<Pair> pairs = new ArrayList<>();
        List<int[]> nearest = Nearest.of(units, width, 300, WORKERS);
        for (int u = 0; u < names.size(); u++) {
            for (int v : nearest.get(u)) {
                pairs.add(new Pair(u, v, Vectors.dot(units, u * width, v * width, width)));
            }
        }
        pairs.removeIf(pair -> pair.v < pair.u);
        pairs.sort(Comparator.comparingDouble(pair -> -pair.r));
        return pairs;
    }

    private static int fractions(Grounds.Traces experiment) {
        return experiment.amounts().stream().mapToInt(row -> row.length).max().orElse(0);
    }
}
