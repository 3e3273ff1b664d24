package org.pcipg.statistics;

import java.util.Arrays;
import java.util.Collection;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The agreement of two partitions of the same items. */
public final class MutualInformation {
    private MutualInformation() {}

    /** Returns {@code 2 I / (H + H′)} for two labels on each item, or 1 if neither divides them. */
    public static double normalised(int[] a, int[] b) {
        double apart = entropy(Arrays.stream(a).asLongStream())
                + entropy(Arrays.stream(b).asLongStream());
        double joint = entropy(IntStream.range(0, a.length).mapToLong(i -> ((long) a[i] << 32) + b[i]));
        return apart == 0 ? 1 : 2 * (apart - joint) / apart;
    }

    private static double entropy(LongStream labels) {
        Collection<Long> counts = labels.boxed()
                .collect(Collectors.groupingBy(label -> label, Collectors.counting()))
                .values();
        double total = (double) counts.stream().mapToLong(count -> count).sum();
        return counts.stream()
                .mapToDouble(count -> count / total * Math.log(total / count))
                .sum();
    }
}
