package org.pcipg.calling.profiles;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

/** Simulated co-fractionation. */
public final class Separations {
    private Separations() {}

    /** Returns a matrix in which the members of each complex share two peaks, and any other protein has its own. */
    public static String matrix(List<String> proteins, List<Set<String>> complexes, int fractions, long seed) {
        Random random = new Random(seed);
        Map<String, double[]> peaks = new HashMap<>();
        for (Set<String> complex : complexes) {
            double[] shared = random.doubles(3).toArray();
            complex.forEach(member -> peaks.put(member, shared));
        }
        StringBuilder text = new StringBuilder("protein");
        IntStream.rangeClosed(1, fractions).forEach(f -> text.append("\tF").append(f));
        for (String protein : proteins) {
            double[] own = peaks.getOrDefault(protein, random.doubles(3).toArray());
            text.append("\n").append(protein);
            for (int f = 0; f < fractions; f++) {
                double height = Math.exp(-Math.pow((f - own[0] * fractions) / 3, 2))
                        + own[2] * Math.exp(-Math.pow((f - own[1] * fractions) / 3, 2));
                text.append("\t").append(Math.round(1e4 * height * Math.exp(0.05 * random.nextGaussian())));
            }
        }
        return text + "\n";
    }
}
