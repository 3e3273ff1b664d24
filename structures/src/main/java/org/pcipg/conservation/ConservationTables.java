package org.pcipg.conservation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.conservation.alignment.Homologues;
import org.pcipg.conservation.alignment.Msa;
import org.pcipg.io.files.Decimals;
import org.pcipg.io.files.Examples;
import org.pcipg.io.files.Fields;
import org.pcipg.run.Analysis;
import org.pcipg.run.StoredRun;
import org.pcipg.statistics.FalseDiscovery;
import org.pcipg.surface.Target;

/** What {@link Conservation} adds to a run folder. */
record ConservationTables(Conservation result) {
    private static final double LEVEL = 0.05;
    private static final String POOLED = "(pooled)";
    private static final Analysis.Table<Protein> PROTEINS = new Analysis.Table<>("conservation.tsv", Protein.class);

    private record Protein(
            String protein,
            int sequences,
            int keyResidues,
            int otherResidues,
            double keyMean,
            double otherMean,
            double pValue,
            double qValue,
            String alignment) {}

    static Fields figure(StoredRun run) {
        List<Protein> rows = new ArrayList<>(run.rows(PROTEINS));
        rows.removeIf(row -> row.protein.equals(POOLED) || !Double.isFinite(row.pValue));
        return new Fields().with("proteins", rows);
    }

    Analysis toAnalysis() {

        String origin = result.built.isEmpty()
                ? "Alignments were given"
                : "Up to " + Homologues.MOST_HITS + " homologues (BLASTP, E < " + Homologues.E_VALUE
                        + ") were aligned with Clustal Omega";
        String method = result.targets.keyMethod() + " " + origin
                + " and mapped onto each chain by sequence. A column's conservation was one less its distinct"
                + " residues per sequence without a gap there. Key residues were compared with the others by"
                + " one-sided Welch tests, pooled and per protein, with Benjamini–Hochberg correction.";

        return Conservation.KIND
                .result(summary(), method, result.sources)
                .with(result.built)
                .with(PROTEINS, proteins())
                .with(Conservation.RESIDUES, result.chains.stream().flatMap(this::residues));
    }

    private Stream<Protein> proteins() {
        double[] qValues = qValues(result.comparisons(false));
        Stream<Protein> each = IntStream.range(0, qValues.length).mapToObj(c -> {
            ChainConservation chain = result.chains.get(c);
            return row(result.targets.label(chain.target()), List.of(chain), qValues[c], chain.alignment());
        });
        return Stream.concat(each, Stream.of(row(POOLED, result.chains, Double.NaN, "")));
    }

    private Protein row(String name, List<ChainConservation> some, double q, String file) {
        int rows = some.stream().mapToInt(ChainConservation::sequences).sum();
        Conservation.Comparison t = result.compare(some, false);
        return new Protein(
                name, rows, t.keyResidues(), t.otherResidues(), t.keyMean(), t.otherMean(), t.pValue(), q, file);
    }

    private Stream<Conservation.Residue> residues(ChainConservation scored) {
        Target target = scored.target();
        String label = result.targets.label(target);
        boolean[] key = target.isKey();
        List<Conservation.Residue> rows = new ArrayList<>();
        for (int i = 0; i < key.length; i++) {
            Msa.Column c = scored.columns().get(i);
            String letter = target.chain().sequence().substring(i, i + 1);
            rows.add(new Conservation.Residue(
                    label, target.residueCell(i), i + 1, letter, c.conservation(), key[i], c.distinct(), c.depth()));
        }
        return rows.stream().filter(row -> row.depth() > 0);
    }

    private String summary() {
        List<String> unused = result.unused;
        List<String> untested = result.chains.stream()
                .map(ChainConservation::target)
                .filter(target -> target.key().residues().length == 0)
                .map(result.targets::label)
                .toList();
        return result.chains.size() + " of " + result.targets.list().size()
                + " chains have an alignment. The key residues are "
                + (result.targets.pooled() ? "the neural model's" : "those likeliest to bind") + ".\n"
                + line("Key residues", false) + "\n" + line("Control, with the marks moved by half a chain", true)
                + (untested.isEmpty()
                        ? ""
                        : "\nNot tested, for want of an ordered structure: " + Examples.of(untested)
                                + ". The paper's method needs only a sequence.")
                + (unused.isEmpty()
                        ? ""
                        : "\nNot used, being too shallow or without any chain's sequence: " + Examples.of(unused)
                                + ".");
    }

    private String line(String title, boolean moved) {
        Conservation.Comparison pooled = result.pooled(moved);
        if (Double.isNaN(pooled.pValue())) {
            return title + ": too few residues, or too uniform, to test.";
        }
        long higher = Arrays.stream(qValues(result.comparisons(moved)))
                .filter(q -> q < LEVEL)
                .count();
        return title + ": conservation " + Decimals.format(pooled.keyMean()) + " against "
                + Decimals.format(pooled.otherMean()) + " for the others (pooled " + Decimals.pValue(pooled.pValue())
                + "); higher in " + higher + " of " + result.chains.size() + " chains at q < " + LEVEL + ".";
    }

    private static double[] qValues(List<Conservation.Comparison> tests) {
        return FalseDiscovery.adjust(
                tests.stream().mapToDouble(Conservation.Comparison::pValue).toArray());
    }
}
