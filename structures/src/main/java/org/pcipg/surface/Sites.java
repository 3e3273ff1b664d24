package org.pcipg.surface;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.pcipg.io.InputException;
import org.pcipg.model.KeyResidues;
import org.pcipg.model.sites.SiteEncoder;
import org.pcipg.protein.Chain;
import org.pcipg.protein.structure.ContactGraph;

/**
 * Where one chain is predicted to bind. Each way of predicting is given that chain alone.
 *
 * @param scores by place in the chain, from 0 to 1
 * @param residues the places of the predicted residues, ascending
 */
public record Sites(Target target, double[] scores, int[] residues) {
    /** The Steiner forest's charge for a tree, and weight on prizes, as in the R package PCSF. */
    public static final double OMEGA = 2;

    public static final double BETA = 1;

    /** The costs of so many take 32 MB. */
    private static final int MOST_KEY_RESIDUES = 2000;

    /** The default: the residues to which the encoder gives a high chance. Its best ones become the key residues. */
    public static Sites encoded(String protein, Chain chain, SiteEncoder encoder) {
        SiteEncoder.Encoding encoding = encoder.encode(chain);
        double[] scores = new double[chain.length()];
        Arrays.setAll(scores, i -> encoding.chances()[i]);
        return new Sites(new Target(protein, chain, encoding.keyResidues()), scores, encoding.sites());
    }

    /** The key residues themselves. A score is the attention at the last pooling, where that is positive. */
    public static Sites keyResidues(Target target) {
        KeyResidues key = target.key();
        double[] scores = new double[target.chain().length()];
        for (int k = 0; k < key.residues().length; k++) {
            scores[key.residues()[k]] = Math.max(0, Math.tanh(key.scores()[k]));
        }
        return new Sites(target, scores, key.residues());
    }

    /** The paper's: a {@link SteinerForest} over the key residues, with their distances scaled to run from 0 to 1. */
    public static Sites steinerForest(Target target) {
        Sites key = keyResidues(target);
        int[] places = key.residues;
        if (places.length > MOST_KEY_RESIDUES) {
            throw new InputException(
                    InputException.quote(target.protein()) + ": the paper's method takes chains of at most "
                            + 8 * MOST_KEY_RESIDUES + " residues. The default method has no such limit");
        }
        double[][] costs = new double[places.length][places.length];
        DoubleSummaryStatistics range = new DoubleSummaryStatistics();
        for (int a = 0; a < places.length; a++) {
            int place = places[a];
            Arrays.setAll(costs[a], b -> target.chain().distance(place, places[b]));
            Arrays.stream(costs[a], 0, a).forEach(range);
        }
        for (double[] row : costs) {
            Arrays.setAll(row, b -> (row[b] - range.getMin()) / Math.max(1e-9, range.getMax() - range.getMin()));
        }
        double[] prizes =
                IntStream.of(places).mapToDouble(i -> BETA * key.scores[i]).toArray();
        int[] parents = SteinerForest.solve(costs, prizes, OMEGA);
        IntStream kept = IntStream.range(0, places.length).filter(k -> parents[k] != SteinerForest.LEFT_OUT);
        return new Sites(target, key.scores, kept.map(k -> places[k]).toArray());
    }

    /** Returns, by place in the chain, the number of the touching group of predicted residues that it is in, or 0. */
    public int[] patches() {
        float[] picked = Target.coordinates(target.chain(), residues);
        List<int[]> groups = new ArrayList<>(ContactGraph.of(picked).components());
        groups.sort(Comparator.comparingDouble(group ->
                -Arrays.stream(group).mapToDouble(k -> scores[residues[k]]).sum()));
        int[] patches = new int[scores.length];
        for (int g = 0; g < groups.size(); g++) {
            for (int k : groups.get(g)) {
                patches[residues[k]] = g + 1;
            }
        }
        return patches;
    }
}
