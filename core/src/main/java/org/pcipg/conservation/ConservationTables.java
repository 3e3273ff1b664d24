package org.pcipg.conservation;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.pcipg.io.AtomicFile;
import org.pcipg.io.Decimals;
import org.pcipg.io.Examples;
import org.pcipg.io.Tsv;
import org.pcipg.protein.Chain;
import org.pcipg.run.Analysis;
import org.pcipg.statistics.FalseDiscovery;

/** What {@link Conservation} adds to a run folder. */
record ConservationTables(Conservation result) {
    private static final double LEVEL = 0.05;

    Analysis toAnalysis() {
        Map<String, AtomicFile.Content> files = new TreeMap<>();
        files.put("conservation.tsv", AtomicFile.Content.of(proteins().toString()));
        files.put("conservation-residues.tsv", AtomicFile.Content.of(residues().toString()));
        result.built().forEach((name, msa) -> files.put("conservation/" + name, AtomicFile.Content.of(msa.toFasta())));
        String origin = result.built().isEmpty()
                ? "Alignments were given"
                : "Up to " + Homologues.MOST_HITS + " homologues (BLASTP, E < " + Homologues.E_VALUE
                        + ") were aligned with Clustal Omega";
        return new Analysis(
                "conservation",
                summary(),
                origin + " and mapped onto each chain by sequence. A column's conservation was one less its distinct"
                        + " residues per sequence without a gap there. Key residues were compared with the others by"
                        + " one-sided Welch tests, pooled and per protein, with Benjamini–Hochberg correction.",
                Stream.concat(result.targets().sources().stream(), result.sources().stream())
                        .toList(),
                files);
    }

    private Tsv proteins() {
        Tsv table = new Tsv(
                "protein",
                "sequences",
                "key_residues",
                "other_residues",
                "key_mean",
                "other_mean",
                "p_value",
                "q_value",
                "alignment");
        List<Conservation.Comparison> tests = result.comparisons(false);
        double[] qValues = qValues(tests);
        for (int c = 0; c < tests.size(); c++) {
            ChainConservation chain = result.chains().get(c);
            row(
                    table,
                    result.targets().label(chain.target()),
                    chain.sequences(),
                    tests.get(c),
                    qValues[c],
                    chain.alignment());
        }
        long sequences =
                result.chains().stream().mapToLong(ChainConservation::sequences).sum();
        return row(table, "(pooled)", sequences, result.pooled(false), Double.NaN, "");
    }

    private static Tsv row(
            Tsv table, String name, long sequences, Conservation.Comparison test, double q, String alignment) {
        return table.row(
                name,
                sequences,
                test.key().size(),
                test.other().size(),
                test.key().mean(),
                test.other().mean(),
                Decimals.significant(test.pValue()),
                Decimals.significant(q),
                alignment);
    }

    private Tsv residues() {
        Tsv table = new Tsv("protein", "residue", "position", "amino_acid", "conservation", "key", "distinct", "depth");
        for (ChainConservation scored : result.chains()) {
            Chain chain = scored.target().chain();
            String label = result.targets().label(scored.target());
            boolean[] key = scored.target().isKey();
            for (int i = 0; i < key.length; i++) {
                Msa.Column column = scored.columns().get(i);
                if (column.depth() > 0) {
                    table.row(
                            label,
                            scored.target().residueCell(i),
                            i + 1,
                            chain.sequence().charAt(i),
                            column.conservation(),
                            key[i],
                            column.distinct(),
                            column.depth());
                }
            }
        }
        return table;
    }

    private String summary() {
        List<String> unused = result.unused();
        return result.chains().size() + " of " + result.targets().list().size() + " chains have an alignment.\n"
                + line("Key residues", false) + "\n" + line("Control, with the marks moved by half a chain", true)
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
        return title + ": conservation " + Decimals.format(pooled.key().mean()) + " against "
                + Decimals.format(pooled.other().mean()) + " for the others (pooled " + Decimals.pValue(pooled.pValue())
                + "); higher in " + higher + " of " + result.chains().size() + " chains at q < " + LEVEL + ".";
    }

    private static double[] qValues(List<Conservation.Comparison> tests) {
        return FalseDiscovery.adjust(
                tests.stream().mapToDouble(Conservation.Comparison::pValue).toArray());
    }
}
