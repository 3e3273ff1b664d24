package org.pcipg.calling.profiles;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.pcipg.calling.results.Fractionation;
import org.pcipg.io.files.InputFile;
import org.pcipg.io.files.Table;
import org.pcipg.network.NetworkOptions;
import org.pcipg.network.pairs.NetworkReader;

/** One random fractionation in two replicates, written in every layout, with its rows and columns shuffled. */
class ProfileLayoutsTest {
    /**
     * A layout to a line, with bars between its columns, each as heading=cell. In them, p is an accession, g a gene, f a
     * fraction, F the same in two digits, r a replicate, c a condition that goes with it, i the count of the injection, a
     * the amount and x any number. A heading with a fraction stands for a column to each. Without r or c, there is one
     * replicate. With e, there is a row for each of two peptides.
     */
    private static final String LAYOUTS = """
            protein=$p|$f=$a
            Gene=$p|F$f=$a|Quantified PSMs - Set1=$x|Quantified PSMs - Set2=$x
            Protein IDs=$p|Majority protein IDs=$p|Gene names=$g|Peptides $f=$x|Intensity=$x|Intensity $f=$a|LFQ intensity $f=$x|Q-value=0|Reverse=
            Majority.protein.IDs=$p|Intensity.$c_$F=$a|iBAQ.$c_$F=$x|Sequence.coverage.$c_$F=$x
            Protein IDs=$p|Reporter intensity corrected $f=$x|Reporter intensity corrected $f $c=$a|Reporter intensity $f $c=$x|Reporter intensity count $f $c=$x
            Protein IDs=$p|Ratio H/L $f=$a|Ratio H/L normalized $f=$x|Ratio H/L count $f=$x|Intensity L $f=$x|Intensity H $f=$x
            Protein=sp~$p~$g_HUMAN|Protein ID=$p|Gene=$g|F$F_$r Spectral Count=$x|F$F_$r Intensity=$a|F$F_$r MaxLFQ Intensity=$x|F$F_$r Unique Intensity=$x
            Protein.Group=$p|Genes=$g|N.Sequences=$x|D:\\2024\\QE_$i_SEC_$F.raw=$a
            Protein.Group=$p|Genes=$g|/data/QE_$i_rep$r_Fr$F.d=$a
            Protein.Group=$p|Precursor.Id=$e|Precursor.Charge=2|/data/sec_$F.mzML=$a
            PG.ProteinGroups=$p|[$f] $c_$F.raw.PG.Quantity=$a|[$f] $c_$F.raw.PG.NrOfPrecursorsIdentified=$x
            Accession=$p|Description=Some protein of ours|Abundance: F$f: Sample=$a|Abundances (Normalized): F$f: Sample=$x|Abundances Count: F$f: Sample=$x
            id=$p|rep$r_F$F=$a
            id=$p|$r_$f=$a
            id=$p|Elution $f.5 ml=$a
            Accession=$p|Abundance Ratio: (F$f) / (pool)=$x|Abundance: F$f: Sample=$a
            Protein=$p|Peptide=$e|Replicate=F$F|Total Area=$a
            condition_id=$c|sec_id=$f|protein_id=$p|peptide_id=$e|peptide_intensity=$a
            ProteinId=$p|SampleID=S$i|FractionNo=$f|Strain=$c|Area=$a
            Run=sec_$F|Protein.Group=$p|PG.MaxLFQ.Quality=$x|PG.MaxLFQ=$a|Precursor.Id=$e
            id=$p|F$f.$c.intensity.mean=$a|F$f.$c.intensity.sd=$x
            Protein=$p|Replicate=$r|Ratio H/L $f=$a
            Protein=$p|Condition=$c|SEC_$f=$a
            protein_id=$p|fraction_number=$f|intensity=$a
            protein=$p|fraction=F$f|replicate=$r|value=$a
            Gene=$p|sample=$c_$f|abundance=$a
            Protein=$p|Run=QE_$i|Fraction=$f|Condition=$c|BioReplicate=1|Intensity=$a
            File.Name=/d/$c_$F.raw|Run=$c_$F|Protein.Group=$p|Genes=$g|PG.Quantity=$x|PG.MaxLFQ=$a|Genes.MaxLFQ=$x|Precursor.Id=$e|Precursor.Quantity=$x|RT=$x|IM=$x|CScore=$x|Evidence=$x|PEP=$x|iIM=$x|Predicted.IM=$x|Quality=$x|Ms1.Area=$x
            Run=sec_$F|Protein.Group=$p|PG.MaxLFQ=$a|Precursor.Id=$e|Fr.0.Quantity=$x|Fr.1.Quantity=$x|Fr.2.Quantity=$x|Fr.3.Quantity=$x|Fr.4.Quantity=$x|Fr.5.Quantity=$x
            R.Condition=Not Defined|R.FileName=sec_$F|R.Fraction=NA|R.Replicate=$f|PG.ProteinGroups=$p|PG.Quantity=$a
            R.Condition=F$f|R.FileName=QE_$i|R.Replicate=$r|PG.ProteinGroups=$p|PG.Quantity=$a
            Leading razor protein=$p|Sequence=$e|Raw file=QE_$i|Experiment=$c_$f|Charge=2|Intensity=$a
            """;

    private static final String STRAYS =
            "Mol. weight [kDa]=$x|Score=$x|Organism=Homo sapiens|Unique peptides=$x|Notes=";

    /** A cell's place. */
    private record At(int protein, int replicate, int fraction, int peptide) {}

    private record Planted(int[][][] amounts, Random random) {
        static Planted of(long seed) {
            Random random = new Random(seed);
            int[][][] amounts = new int[2][8 + random.nextInt(8)][7 + random.nextInt(18)];
            for (int[][] replicate : amounts) {
                for (int[] row : replicate) {
                    Arrays.setAll(row, f -> f % 3 > 0 && random.nextInt(3) == 0 ? 0 : 100 + random.nextInt(100_000));
                }
            }
            return new Planted(amounts, random);
        }

        String fill(String text, At at) {
            int amount = amounts[at.replicate][at.protein][at.fraction];
            return text.replace("$p", "P" + (10_000 + at.protein))
                    .replace("$g", "GEN" + at.protein)
                    .replace("$f", "" + (at.fraction + 1))
                    .replace("$F", (at.fraction < 9 ? "0" : "") + (at.fraction + 1))
                    .replace("$r", "" + (at.replicate + 1))
                    .replace("$c", at.replicate == 0 ? "KO" : "WT")
                    .replace("$i", "" + (4000 + 50 * at.replicate + at.fraction))
                    .replace("$e", "PEPTIDE" + "K".repeat(at.protein) + "R".repeat(at.peptide))
                    .replace("$a", "" + amount / (1 + at.peptide))
                    .replace("$x", "" + (1 + random.nextInt(900)))
                    .replace('~', '|');
        }

        /** Every place that some text tells apart. */
        List<At> places(String text, int proteins) {
            List<At> places = new ArrayList<>();
            int fractions = text.matches(".*\\$[fF].*") ? amounts[0][0].length : 1;
            for (int i = 0; i < proteins * replicates(text) * fractions * (text.contains("$e") ? 2 : 1); i++) {
                int rest = i / proteins / replicates(text);
                places.add(new At(i % proteins, i / proteins % replicates(text), rest % fractions, rest / fractions));
            }
            return places;
        }

        String write(String layout) {
            List<Map.Entry<String[], At>> columns = new ArrayList<>();
            for (String column : (layout + "|" + STRAYS).split("\\|", -1)) {
                String[] parts = column.split("=", -1);
                places(parts[0], 1).forEach(at -> columns.add(Map.entry(parts, at)));
            }
            Collections.shuffle(columns, random);
            List<At> rows = places(layout.replaceAll("(^|\\|)[^=]*", ""), amounts[0].length);
            Collections.shuffle(rows, random);
            IntFunction<String> line = r -> columns.stream()
                    .map(column -> r < 0
                            ? fill(column.getKey()[0], column.getValue())
                            : fill(column.getKey()[1], sum(column.getValue(), rows.get(r))))
                    .collect(joining("\t"));
            return IntStream.range(-1, rows.size()).mapToObj(line).collect(joining("\n"));
        }

        private static At sum(At column, At row) {
            return new At(row.protein, row.replicate + column.replicate, row.fraction + column.fraction, row.peptide);
        }

        Map<String, String> expected(int replicate) {
            Map<String, String> rows = new TreeMap<>();
            for (int p = 0; p < amounts[replicate].length; p++) {
                rows.put("P" + (10_000 + p), Arrays.toString(amounts[replicate][p]));
            }
            return rows;
        }
    }

    private static int replicates(String text) {
        return text.matches(".*\\$[rc].*") ? 2 : 1;
    }

    private static Map<String, String> rows(Fractionation read) {
        Map<String, String> rows = new TreeMap<>();
        for (int row = 0; row < read.labels().size(); row++) {
            rows.put(
                    read.labels().get(row).get(0),
                    Arrays.toString(read.amounts().get(row)).replace(".0", ""));
        }
        return rows;
    }

    @Property(tries = 8, seed = "1")
    void everyLayoutGivesTheSameExperiments(@ForAll long seed) {
        Planted planted = Planted.of(seed);
        LAYOUTS.lines().forEach(layout -> {
            List<Fractionation> read =
                    InputFile.read("in.tsv", planted.write(layout).getBytes(UTF_8), 1 << 24, file -> {
                        Table table = new Table(file);
                        assertThat(NetworkReader.isMatrix(file, table, NetworkOptions.DEFAULT))
                                .as(layout)
                                .isTrue();
                        return ProfileTable.read(file, table, Map.of(), source -> {}, note -> {});
                    });
            assertThat(read.stream().map(ProfileLayoutsTest::rows).toList())
                    .as(layout)
                    .containsExactlyInAnyOrderElementsOf(IntStream.range(0, replicates(layout))
                            .mapToObj(planted::expected)
                            .toList());
        });
    }
}
