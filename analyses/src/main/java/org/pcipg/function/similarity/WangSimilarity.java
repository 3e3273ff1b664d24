package org.pcipg.function.similarity;

import java.nio.FloatBuffer;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.annotation.Ontology;

/**
 * The semantic similarity of Wang et al. (2007) within one domain. A term's ancestors contribute to its meaning by the
 * best path to them, at 0.8 for each {@code is_a} and 0.6 for each {@code part_of}. Two proteins are as alike as the
 * best-match average of their terms.
 */
public final class WangSimilarity {
    private static final float IS_A = 0.8f;
    private static final float PART_OF = 0.6f;

    /** A term and its ancestors, with the contribution of each. */
    private record Meaning(int[] terms, float[] values, float total) {}

    /** By term, for those in use. */
    private final Meaning[] meanings;

    private final List<int[]> proteins;
    private final ThreadLocal<float[]> spread;

    /** Prepares for proteins with the given terms, which are all of one domain. */
    public WangSimilarity(Ontology ontology, List<int[]> terms) {
        proteins = terms;
        meanings = new Meaning[ontology.size()];
        IntStream used = terms.stream().flatMapToInt(Arrays::stream).distinct();
        used.forEach(term -> meanings[term] = meaning(ontology, term));
        spread = ThreadLocal.withInitial(() -> new float[ontology.size()]);
    }

    private static Meaning meaning(Ontology ontology, int term) {
        Map<Integer, Float> best = new TreeMap<>(Map.of(term, 1f));
        Deque<Integer> waiting = new ArrayDeque<>(best.keySet());
        while (!waiting.isEmpty()) {
            int child = waiting.remove();
            for (Ontology.Link link : ontology.links(child)) {
                float value = best.getOrDefault(child, 0f) * (link.partOf() ? PART_OF : IS_A);
                if (ontology.aspect(link.parent()) == ontology.aspect(term)
                        && value > best.getOrDefault(link.parent(), 0f)) {
                    best.put(link.parent(), value);
                    waiting.add(link.parent());
                }
            }
        }
        int[] terms = best.keySet().stream().mapToInt(t -> t).toArray();
        FloatBuffer values = FloatBuffer.allocate(terms.length);
        best.values().forEach(values::put);
        return new Meaning(terms, values.array(), best.values().stream().reduce(0f, Float::sum));
    }

    /** Returns those of the proteins that have a term. Missing is not zero, so only they are compared. */
    public int[] annotated(int[] set) {
        return Arrays.stream(set)
                .filter(protein -> proteins.get(protein).length > 0)
                .toArray();
    }

    /** Returns the similarity of every two of the {@link #annotated} proteins. */
    public double[][] matrix(int[] annotated) {
        int[][] own =
                IntStream.of(annotated).mapToObj(p -> proteins.get(p).clone()).toArray(int[][]::new);
        int[] distinct =
                Stream.of(own).flatMapToInt(Arrays::stream).sorted().distinct().toArray();
        for (int[] some : own) {
            Arrays.setAll(some, i -> Arrays.binarySearch(distinct, some[i]));
        }
        float[][] terms = termMatrix(distinct);
        double[][] sums = new double[own.length][];
        Arrays.setAll(sums, p -> bestMatches(terms, own[p], own));
        double[][] matrix = new double[own.length][own.length];
        for (int a = 0; a < own.length; a++) {
            for (int b = 0; b < own.length; b++) {
                matrix[a][b] = (sums[a][b] + sums[b][a]) / (own[a].length + own[b].length);
            }
        }
        return matrix;
    }

    /** For each of the others, the sum over its terms of their best match among {@code mine}. */
    private static double[] bestMatches(float[][] terms, int[] mine, int[][] others) {
        float[] best = new float[terms.length];
        for (int term : mine) {
            for (int t = 0; t < best.length; t++) {
                best[t] = Math.max(best[t], terms[term][t]);
            }
        }
        double[] sums = new double[others.length];
        for (int p = 0; p < sums.length; p++) {
            for (int term : others[p]) {
                sums[p] += best[term];
            }
        }
        return sums;
    }

    private float[][] termMatrix(int[] terms) {
        float[] values = spread.get();
        float[][] matrix = new float[terms.length][terms.length];
        for (int i = 0; i < terms.length; i++) {
            Meaning a = meanings[terms[i]];
            for (int k = 0; k < a.terms.length; k++) {
                values[a.terms[k]] = a.values[k];
            }
            for (int j = 0; j <= i; j++) {
                Meaning b = meanings[terms[j]];
                matrix[i][j] = shared(values, b) / (a.total + b.total);
                matrix[j][i] = matrix[i][j];
            }
            for (int term : a.terms) {
                values[term] = 0;
            }
        }
        return matrix;
    }

    private static float shared(float[] values, Meaning other) {
        float sum = 0;
        for (int k = 0; k < other.terms.length; k++) {
            float value = values[other.terms[k]];
            sum += value > 0 ? value + other.values[k] : 0;
        }
        return sum;
    }

    /** The Frobenius norm of the {@link #matrix} over its side; NaN for fewer than two proteins. */
    public double coherence(int[] annotated) {
        double squares = 0;
        for (double[] row : matrix(annotated)) {
            for (double value : row) {
                squares += value * value;
            }
        }
        return annotated.length < 2 ? Double.NaN : Math.sqrt(squares) / annotated.length;
    }
}
