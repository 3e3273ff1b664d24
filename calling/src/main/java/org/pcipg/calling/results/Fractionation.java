package org.pcipg.calling.results;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.pcipg.network.Names;

/**
 * One matrix of amounts, by protein and fraction.
 *
 * @param name that of its file, and which of the file's experiments it is
 * @param labels by row, the names that its protein may go by, the best first
 * @param amounts by row, with 0 where the protein was not seen
 * @param fractionLabels by fraction, what the file calls it; empty if there was no file
 */
public record Fractionation(
        String name, List<List<String>> labels, List<float[]> amounts, List<String> fractionLabels) {
    public Fractionation(String name, List<List<String>> labels, List<float[]> amounts) {
        this(name, labels, amounts, List.of());
    }

    public int fractions() {
        return amounts.isEmpty() ? 0 : amounts.get(0).length;
    }

    /**
     * Returns the row of each of so many proteins, or -1. A row stands for one protein. Where several could stand for the
     * same, it goes to the row that names it first, and then to the one with most in it.
     */
    public int[] rows(int proteins, ToIntFunction<String> finder) {
        int[] rows = new int[proteins];
        Arrays.fill(rows, -1);
        double[] totals = amounts.stream().mapToDouble(Fractionation::total).toArray();
        List<Integer> waiting =
                new ArrayList<>(IntStream.range(0, labels.size()).boxed().toList());
        waiting.sort(Comparator.comparingDouble(row -> -totals[row]));
        for (int choice = 0; !waiting.isEmpty(); choice++) {
            List<Integer> unplaced = new ArrayList<>();
            for (int row : waiting) {
                int protein = finder.applyAsInt(labels.get(row).get(choice));
                if (protein >= 0 && rows[protein] < 0) {
                    rows[protein] = row;
                } else if (choice + 1 < labels.get(row).size()) {
                    unplaced.add(row);
                }
            }
            waiting = unplaced;
        }
        return rows;
    }

    /** Returns the amounts by the network's proteins. One that was not measured has an empty array. */
    public List<float[]> of(Names names) {
        return Arrays.stream(rows(names.size(), names::find))
                .mapToObj(row -> row < 0 ? new float[0] : amounts.get(row))
                .toList();
    }

    public static double total(float[] amounts) {
        double total = 0;
        for (float amount : amounts) {
            total += Float.isFinite(amount) ? amount : 0;
        }
        return total;
    }

    public static int seen(float[] amounts) {
        int seen = 0;
        for (float amount : amounts) {
            seen += amount > 0 ? 1 : 0;
        }
        return seen;
    }
}
