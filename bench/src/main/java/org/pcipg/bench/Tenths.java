package org.pcipg.bench;

import static java.util.stream.Collectors.joining;
import static org.pcipg.bench.Bench.WORKERS;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.calling.Method;
import org.pcipg.calling.Selection;
import org.pcipg.calling.calibration.Curation;
import org.pcipg.calling.calibration.Example;
import org.pcipg.calling.results.Calls;
import org.pcipg.calling.results.Candidate;
import org.pcipg.experiments.Data;
import org.pcipg.network.complexes.Overlaps;

/** Each kind of probability beside the share of cases in which it came true. */
final class Tenths {
    /** By column and tenth: how many cases, and how many came true. */
    private final Map<String, int[][]> columns = new TreeMap<>();

    static void run(Data data) {
        List<Example> examples = data.examples();
        print("Fitted on the other species", examples, Data.callAcrossSpecies(examples, WORKERS));
        print("Shipped", examples, Results.shipped(examples));
    }

    private static void print(String title, List<Example> examples, List<Calls> calls) {
        Tenths tenths = new Tenths();
        for (int n = 0; n < examples.size(); n++) {
            String species = n < Data.YEAST.size() ? "yeast" : "human";
            tenths.count(species, examples.get(n).curation(), calls.get(n));
        }
        Bench.header(
                title + IntStream.range(0, 10).mapToObj(t -> " | 0." + t + "–").collect(joining()));
        tenths.columns.forEach((name, bins) ->
                Bench.row(name, Stream.of(bins).map(Tenths::cell).collect(joining(" | "))));
    }

    private static String cell(int[] bin) {
        return bin[0] < 10 ? "" : String.format(Locale.ROOT, "%.2f (%d)", (double) bin[1] / bin[0], bin[0]);
    }

    private void count(String species, Curation curation, Calls calls) {
        Overlaps curated = new Overlaps(curation.detectable());
        for (Candidate complex : calls.select(new Selection(0.0, 3), Method.COHESION)) {
            boolean matches = curation.affinity(complex.members()) > 0;
            count("Complexes, " + species, complex.confidence(), matches);
            IntStream known = Arrays.stream(complex.members()).filter(p -> curated.homes(p).length > 0);
            if (species.equals("human") && known.count() >= 2) {
                count("Complexes, human, with two curated proteins", complex.confidence(), matches);
            }
        }
        for (Candidate complex : calls.select(new Selection(null, 2), Method.COHESION)) {
            int[] match = complex.size() > 2 ? curation.match(complex.members()) : new int[0];
            for (Candidate.Chances chances : List.of(complex.subunits(), complex.nearMisses())) {
                for (int i = 0; match.length > 0 && i < chances.proteins().length; i++) {
                    boolean belongs = Arrays.binarySearch(match, chances.proteins()[i]) >= 0;
                    count("Members, " + species, chances.probabilities()[i], belongs);
                }
            }
        }
        Overlaps listed = new Overlaps(Results.list(calls, Selection.DEFAULT));
        for (Candidate pair : calls.candidates()) {
            if (pair.size() == 2 && listed.with(pair.members()).stream().noneMatch(o -> o.shared() == 2)) {
                count("Dimers, " + species, pair.confidence(), curation.matchesPair(pair.members()));
            }
        }
    }

    private void count(String column, double probability, boolean cameTrue) {
        int[] bin = columns.computeIfAbsent(column, name -> new int[10][2])[Math.min(9, (int) (10 * probability))];
        bin[0]++;
        bin[1] += cameTrue ? 1 : 0;
    }
}
