package org.pcipg.calling.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.pcipg.calling.Coefficients;
import org.pcipg.calling.evidence.Evidence;
import org.pcipg.calling.evidence.Features;
import org.pcipg.calling.evidence.Observations;
import org.pcipg.calling.evidence.Stage;
import org.pcipg.calling.results.Candidate;
import org.pcipg.calling.study.Constants;
import org.pcipg.calling.study.Pool;
import org.pcipg.calling.study.Study;
import org.pcipg.calling.study.WeightedGraph;
import org.pcipg.parallel.Workers;

/** The proteins that could belong to each seed, and what speaks for them. Each has a row, seed by seed. */
public final class Prospects {
    private static final List<String> NAMES = List.of(
            "log_relative_tie", "log_relative_strength", "against_rival", "log_membership", "bait_of_the_study");

    /** A protein, and the seed that it could belong to. */
    public record Prospect(int[] seed, int protein, int column, double[] features) {}

    /** By seed, its first row. */
    private final int[] starts;

    private final List<Prospect> rows = new ArrayList<>();
    private final List<int[]> seeds;
    private final Observations observed;

    Prospects(Observations observed, WeightedGraph edges, List<int[]> seeds, Workers workers) {
        this.observed = observed;
        this.seeds = seeds;
        Study study = observed.study();
        Pool pool = observed.pool();
        List<Column> columns = workers.map(
                seeds, () -> new int[edges.graph.size()], (seed, scratch) -> Column.around(seed, study, pool, scratch));
        double[][] memberships = Memberships.fit(columns, edges.weights, study, pool);
        double[][] ties = columns.stream()
                .map(column -> column.ties(edges.weights, study))
                .toArray(double[][]::new);
        Rivals rivals = new Rivals(edges.graph.size(), columns, ties);
        starts = new int[seeds.size() + 1];
        for (int c = 0; c < seeds.size(); starts[++c] = rows.size()) {
            Column column = columns.get(c);
            double tie = column.typical(ties[c]);
            double[] strengths = column.ties(study.measured.weights, study);
            double strength = column.typical(strengths);
            double membership = column.typical(memberships[c]);
            double shareOfBaits = pool.shareOfBaits(seeds.get(c));
            for (int i = 0; i < column.proteins().length; i++) {
                int protein = column.proteins()[i];
                rows.add(new Prospect(seeds.get(c), protein, c, new double[] {
                    Math.log(Constants.FLOOR + ties[c][i] / tie),
                    Math.log(Constants.FLOOR + strengths[i] / strength),
                    rivals.share(protein, ties[c][i], column),
                    Math.log(Constants.FLOOR + memberships[c][i] * membership),
                    study.isPrey(protein) ? 0 : shareOfBaits
                }));
            }
        }
    }

    /** Each protein's two firmest ties to any seed. A tie to many members is firmer than as good a one to few. */
    private static final class Rivals {
        private final double[] best;
        private final double[] second;

        Rivals(int proteins, List<Column> columns, double[][] ties) {
            best = new double[proteins];
            second = new double[proteins];
            for (int c = 0; c < ties.length; c++) {
                for (int i = 0; i < ties[c].length; i++) {
                    int protein = columns.get(c).proteins()[i];
                    double firmness = ties[c][i] * Math.sqrt(columns.get(c).seedSize());
                    second[protein] = Math.max(second[protein], Math.min(firmness, best[protein]));
                    best[protein] = Math.max(firmness, best[protein]);
                }
            }
        }

        /** A tie's share of itself and the protein's firmest other one. */
        double share(int protein, double tie, Column column) {
            double firmness = tie * Math.sqrt(column.seedSize());
            return firmness / (firmness + 1e-9 + (firmness == best[protein] ? second : best)[protein]);
        }
    }

    public List<Prospect> rows() {
        return rows;
    }

    public Features table() {
        return observed.features(new Features(NAMES, row -> rows.get(row).features), this::table);
    }

    /** A protein's likeness to the seed's members, beside theirs to each other. */
    private Features table(Evidence source) {
        List<int[]> named = seeds.stream().map(observed.study()::proteins).toList();
        double[] usual =
                named.stream().mapToDouble(seed -> source.within(seed)[1]).toArray();
        List<String> names = new ArrayList<>(source.terms());
        names.add("seed_likeness");
        return new Features(names, row -> {
            Prospect prospect = rows.get(row);
            double[] terms = source.between(observed.study().protein(prospect.protein), named.get(prospect.column));
            return Features.joined(terms, terms[0] * usual[prospect.column]);
        });
    }

    /** Returns each seed's members and near misses, with no confidence yet. */
    List<Candidate> decided(Coefficients coefficients, Workers workers) {
        IntToDoubleFunction logits = Stage.MEMBER.logits(table(), coefficients);
        return workers.map(seeds.size(), s -> {
            int[] proteins = new int[starts[s + 1] - starts[s]];
            Arrays.setAll(proteins, i -> rows.get(starts[s] + i).protein);
            Arrays.sort(proteins);
            float[] chances = new float[proteins.length];
            for (int row = starts[s]; row < starts[s + 1]; row++) {
                chances[Arrays.binarySearch(proteins, rows.get(row).protein)] =
                        (float) Features.probability(logits.applyAsDouble(row));
            }
            Candidate.Chances all = new Candidate.Chances(proteins, chances);
            double least = leastChance(chances);
            return Candidate.of(all.from(least, 2), all.from(Constants.NEAR_MISS, least));
        });
    }

    /**
     * Returns the chance of the last member in the set of three or more with the highest expected affinity. The bar thus
     * follows the complex's own chances, and is near half of its members' mean.
     */
    static double leastChance(float[] chances) {
        float[] ascending = chances.clone();
        Arrays.sort(ascending);
        double hits = 0;
        double best = 0;
        double least = 0;
        for (int size = 1; size <= ascending.length; size++) {
            hits += ascending[ascending.length - size];
            if (size <= 3 || hits * hits / size > best) {
                best = hits * hits / size;
                least = ascending[ascending.length - size];
            }
        }
        return least;
    }
}
