package org.pcipg.network.pairs;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One series of fractions in a table of profiles. The table's rows are in blocks, each with the same cells under its keys. */
public record FractionSeries(String name, List<Sample> samples) {
    /** A fraction, by its block of rows and its place among the columns of amounts. */
    public record Sample(int block, int place, String label) {}

    /** In a long table the fraction is the first key that, with the keys that make experiments, tells all blocks apart. */
    public static List<FractionSeries> in(Fractions layout, List<List<String>> blocks) {
        List<FractionSeries> found = new ArrayList<>();
        if (layout.isLong()) {
            for (int key = 0; key < layout.keys().size() && found.isEmpty(); key++) {
                byKey(blocks, key).forEach((name, samples) -> found.addAll(of(name, List.copyOf(samples.values()))));
            }
            // Runs that outnumber the fractions are of several experiments, which nothing tells apart.
            long fractions = blocks.isEmpty() ? 0 : distinct(blocks, 0, 0);
            return fractions >= Fractions.FEWEST && found.stream().anyMatch(one -> one.samples.size() > fractions)
                    ? List.of()
                    : found;
        }
        List<String> labels = Fractions.headings(layout.columns(), layout.amounts());
        for (int b = 0; b < blocks.size(); b++) {
            int block = b;
            String name = String.join(" ", blocks.get(b));
            List<Sample> samples = IntStream.range(0, labels.size())
                    .mapToObj(f -> new Sample(block, f, labels.get(f)))
                    .toList();
            found.addAll(layout.fixed() ? List.of(new FractionSeries(name, samples)) : of(name, samples));
        }
        return found;
    }

    /** A key makes experiments if each of its values has a series. Spectronaut may count every run as a replicate. */
    private static Map<String, Map<String, Sample>> byKey(List<List<String>> blocks, int fraction) {
        Map<String, Map<String, Sample>> groups = new TreeMap<>();
        int[] parting = IntStream.range(0, blocks.isEmpty() ? 0 : blocks.get(0).size())
                .filter(k -> distinct(blocks, k, fraction) >= Fractions.FEWEST * distinct(blocks, k, k))
                .toArray();
        for (int b = 0; b < blocks.size(); b++) {
            String name = Arrays.stream(parting).mapToObj(blocks.get(b)::get).collect(joining(" "));
            Sample sample = new Sample(b, 0, blocks.get(b).get(fraction));
            if (groups.computeIfAbsent(name, key -> new TreeMap<>()).put(sample.label, sample) != null) {
                return Map.of();
            }
        }
        return groups;
    }

    private static long distinct(List<List<String>> blocks, int one, int other) {
        Stream<List<String>> pairs = blocks.stream().map(block -> List.of(block.get(one), block.get(other)));
        return pairs.distinct().count();
    }

    private static List<FractionSeries> of(String name, List<Sample> samples) {
        List<List<Integer>> all = Series.of(samples.stream().map(Sample::label).toList());
        return all.stream()
                .filter(places -> places.size() >= Fractions.FEWEST)
                .map(places -> places.stream().map(samples::get).toList())
                .map(one ->
                        new FractionSeries((name + (all.size() > 1 ? " from " + one.get(0).label : "")).strip(), one))
                .toList();
    }
}
