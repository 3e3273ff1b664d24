package org.pcipg.calling;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import org.pcipg.annotation.Annotations;

/** Proteins as vectors over their terms, each term weighed by its information content: the log of its rarity. */
final class TermVectors {
    private final List<int[]> terms;
    private final double[] information;
    private final double[] norms;

    TermVectors(Annotations annotations, int proteins) {
        int[] counts = annotations.geneCounts();
        information = Arrays.stream(counts)
                .mapToDouble(count -> Math.log((double) annotations.genes() / count))
                .toArray();
        // A term that only one gene has can never be shared, and would only dilute those that can.
        terms = annotations.isEmpty()
                ? Collections.nCopies(proteins, new int[0])
                : annotations.terms().stream()
                        .map(all -> Arrays.stream(all)
                                .filter(term -> counts[term] > 1)
                                .toArray())
                        .toList();
        norms = terms.stream()
                .mapToDouble(own -> Math.sqrt(Arrays.stream(own)
                        .mapToDouble(term -> information[term] * information[term])
                        .sum()))
                .toArray();
    }

    /** The information content of the rarest shared term, or NaN if either protein is not annotated. */
    double rarestShared(int u, int v) {
        return overShared(u, v, Math::max);
    }

    /** The cosine, or NaN if either protein is not annotated. */
    double cosine(int u, int v) {
        return overShared(u, v, (sum, bits) -> sum + bits * bits) / (norms[u] * norms[v]);
    }

    private double overShared(int u, int v, DoubleBinaryOperator fold) {
        if (norms[u] == 0 || norms[v] == 0) {
            return Double.NaN;
        }
        int[] a = terms.get(u);
        int[] b = terms.get(v);
        double result = 0;
        for (int i = 0, j = 0; i < a.length && j < b.length; ) {
            int order = Integer.compare(a[i], b[j]);
            if (order == 0) {
                result = fold.applyAsDouble(result, information[a[i]]);
            }
            i += order <= 0 ? 1 : 0;
            j += order >= 0 ? 1 : 0;
        }
        return result;
    }

    /** Returns working space for {@link #meanCosine}. */
    double[] space() {
        return new double[information.length];
    }

    /** The mean cosine over pairs of annotated members, in time linear in their terms, or NaN if there is no pair. */
    double meanCosine(int[] members, double[] sums) {
        int annotated = 0;
        double total = 0;
        for (int protein : members) {
            if (norms[protein] > 0) {
                annotated++;
                for (int term : terms.get(protein)) {
                    double value = information[term] / norms[protein];
                    total += value * sums[term];
                    sums[term] += value;
                }
            }
        }
        for (int protein : members) {
            for (int term : terms.get(protein)) {
                sums[term] = 0;
            }
        }
        return annotated < 2 ? Double.NaN : total / (annotated * (annotated - 1) / 2.0);
    }
}
