package org.pcipg.calling.evidence;

import java.util.Arrays;
import java.util.List;
import org.pcipg.annotation.Annotations;

/**
 * Shared GO terms. A protein is a vector over its terms, each weighed by its information content: the log of its rarity. It
 * is known as far as its rarest term is specific, so one that is only said to bind proteins is hardly known.
 */
public final class SharedTerms implements Evidence {
    private static final List<String> TERMS = List.of("known", "term_cosine", "rarest_shared_term");

    private final List<int[]> terms;
    private final double[] information;
    private final double[] norms;
    private final double[] known;

    public SharedTerms(Annotations annotations) {
        int[] counts = annotations.geneCounts();
        information = Arrays.stream(counts)
                .mapToDouble(count -> Math.log((double) annotations.genes() / count))
                .toArray();
        // A term that only one gene has can never be shared, and would only dilute those that can.
        terms = annotations.terms().stream()
                .map(all -> Arrays.stream(all).filter(term -> counts[term] > 1).toArray())
                .toList();
        norms = new double[terms.size()];
        known = new double[terms.size()];
        for (int protein = 0; protein < norms.length; protein++) {
            double[] own = shared(protein, protein);
            norms[protein] = Math.sqrt(own[1]);
            known[protein] = own[2] / Math.log(1 + annotations.genes());
        }
    }

    @Override
    public String name() {
        return "annotations";
    }

    @Override
    public List<String> terms() {
        return TERMS;
    }

    @Override
    public double[] ofPair(int u, int v) {
        double[] row = shared(u, v);
        row[0] = Math.sqrt(Math.min(known[u], known[v]));
        row[1] = row[1] == 0 ? 0 : row[0] * row[1] / (norms[u] * norms[v]);
        return row;
    }

    /** Returns a row with the dot product and the rarest shared term in their places. */
    private double[] shared(int u, int v) {
        int[] a = terms.get(u);
        int[] b = terms.get(v);
        double dot = 0;
        double rarest = 0;
        for (int i = 0, j = 0; i < a.length && j < b.length; ) {
            int order = a[i] - b[j];
            if (order == 0) {
                dot += information[a[i]] * information[a[i]];
                rarest = Math.max(rarest, information[a[i]]);
            }
            i += order <= 0 ? 1 : 0;
            j += order >= 0 ? 1 : 0;
        }
        return new double[] {0, dot, rarest};
    }
}
