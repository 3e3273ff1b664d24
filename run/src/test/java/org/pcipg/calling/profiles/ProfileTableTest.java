package org.pcipg.calling.profiles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pcipg.Pcipg;
import org.pcipg.Samples;
import org.pcipg.calling.Profiles;
import org.pcipg.calling.results.Fractionation;
import org.pcipg.network.Identifiers;
import org.pcipg.network.Network;
import org.pcipg.run.RunFolder;

class ProfileTableTest {
    private static final String ROWS = """
            P11111|0|100|900|400|0|0
            P22222|70|0|0|200|300|100
            P33333|0|0|500|600|700|0
            """;

    @TempDir
    Path folder;

    private final List<String> notes = new ArrayList<>();

    private Path file(String text) {
        return Samples.write(folder, "m.tsv", text.replace('|', '\t'));
    }

    private Fractionation read(String text) {
        return Profiles.read(List.of(file(text)), notes::add).experiments().get(0);
    }

    private static void assertRows(Fractionation read) {
        assertThat(read.labels()).extracting(names -> names.get(0)).containsExactly("P11111", "P22222", "P33333");
        assertThat(read.amounts().get(1)).containsExactly(70, 0, 0, 200, 300, 100);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "id|1|2|3|4|5|6\n",
                "Protein|11|12|13|14|15|17\n",
                "F1|F2|F3|F4|F5|F6\n",
                "|F1|F2|F3|F4|F5|F6\n",
                "Our SEC run\n\n#ProtID|F1|F2|F3|F4|F5|F6\n",
                "id|total_1|total_2|total_3|total_4|total_5|total_6\n"
            })
    void anyHeaderGivesTheSameRows(String header) {
        assertRows(read(header + ROWS));
        assertRows(read(header + ROWS.replace("|0", "|NA")));
    }

    @Test
    void totalsAndMassesAreLeftOutAndNamed() {
        assertRows(read("id|TotalCount|MW [kDa]|F1|F2|F3|F4|F5|F6\n" + ROWS.replaceAll("(P\\d+)", "$1|670|55.2")
                + "P44444|1|9|1|0|0|0|0|0\n"));
        assertThat(notes)
                .singleElement()
                .asString()
                .contains("3 proteins in 6 fractions", "'TotalCount', 'MW [kDa]'", "1 proteins seen in under 3");
    }

    private static String each(String heading) {
        return IntStream.rangeClosed(1, 6).mapToObj(f -> "|" + heading + f).collect(Collectors.joining());
    }

    @Test
    void maxQuantGivesIntensitiesWithoutContaminants() {
        Fractionation read = read("Protein IDs|Majority protein IDs|Gene names" + each("Peptides f") + "|Intensity"
                + each("Intensity f") + "|Reverse|id\n"
                + ROWS.replaceAll("(P\\d+)(.*)", "$1;X|$1;Q99999-2|GENE$1|1|2|3|4|5|6|999$2||7")
                + "P5|P5||1|1|1|1|1|1|9|1|2|3|4|5|6|+|8\nCON__P6|CON__P6||1|1|1|1|1|1|9|1|2|3|4|5|6||9\n");
        assertRows(read);
        assertThat(read.labels().get(0)).containsExactly("P11111", "Q99999-2", "Q99999", "GENEP11111");
        assertThat(notes.get(0)).contains("2 contaminants");
    }

    @Test
    void diaNnGivesItsRuns() {
        assertRows(
                read("Protein.Group|Protein.Names|Genes|First.Protein.Description|N.Sequences|N.Proteotypic.Sequences"
                        + each("D:\\MassSpec\\run") + "\n"
                        + ROWS.replace("|0", "|").replaceAll("(P\\d+)", "$1|X_HUMAN|G$1|Some long protein name|12|9")));
    }

    @Test
    void logarithmsAreUndone() {
        assertThat(read("id" + each("F") + "\n" + "A|NA|10|11|12|0|NA\nB|9|9|9|9|9|8\nC|5|6|5|6|5|6\n")
                        .amounts()
                        .get(0))
                .containsExactly(0, 1024, 2048, 4096, 0, 0);
    }

    @ParameterizedTest
    @CsvSource({
        "A1 A2 A3 A4 A5 A6 B6 B5 B4 B3 B2 B1, A1 A2 A3 A4 A5 A6 B6 B5 B4 B3 B2 B1",
        "A1 A10 A11 A12 A8 A9 B1 B2 B3 B4 B5 B6, A1 A8 A9 A10 A11 A12 B1 B2 B3 B4 B5 B6",
        "liver brain heart lung skin gut, liver brain heart lung skin gut",
        "10.5 11 8.5 9 9.5 10, 8.5 9 9.5 10 10.5 11",
        "jan5_F4 jan5_F5 jan5_F6 jan4_F1 jan4_F2 jan4_F3, jan4_F1 jan4_F2 jan4_F3 jan5_F4 jan5_F5 jan5_F6",
        "F1 F2 F4 F5 F6 F3_again pool, F1 F2 F3_again F4 F5 F6"
    })
    void fractionsAreOneSeriesInTheirOrder(String written, String ordered) {
        String row = "|100".repeat(written.split(" ", -1).length) + "\n";
        String header = "protein|" + written.replace(" ", written.startsWith("10") ? " mL|" : "|");
        assertThat(read(header + "\nPA" + row + "PB" + row + "PC" + row).fractionLabels())
                .map(label -> label.replace(" mL", ""))
                .containsExactly(ordered.split(" ", -1));
    }

    @Test
    void logarithmsToBaseTenAreUndone() {
        assertThat(read("id" + each("log10 F") + "\nA|NA|1|2|3|NA|NA\nB|2|2|2|2|2|1\nC|5|6|5|6|5|6\n")
                        .amounts()
                        .get(0))
                .containsExactly(0, 10, 100, 1000, 0, 0);
    }

    @Test
    void eachPlateIsAnExperiment() {
        String row = "|100".repeat(24) + "\n";
        String header = "id" + each("KO_A") + each("KO_B") + each("WT_A") + each("WT_B");
        read(header + "\nPA" + row + "PB" + row + "PC" + row);
        assertThat(notes.get(0)).contains("2 experiments of 12 fractions", "'KO_A1' to 'KO_B6'");
    }

    private static String longRows(String cells) {
        return ROWS.lines()
                .map(line -> line.split("\\|", -1))
                .flatMap(row -> IntStream.range(1, row.length)
                        .mapToObj(f -> row[0] + "|" + cells.formatted(f) + "|" + row[f] + "\n"))
                .collect(Collectors.joining());
    }

    @Test
    void theOnlyOtherColumnOfALongTableHasTheFractions() {
        assertRows(read("protein|key|value\n" + longRows("tube %d")));
    }

    @Test
    void runsThatOutnumberTheFractionsAreNotOneSeries() {
        String rows = longRows("%1$d|QE410%1$d|x") + longRows("%1$d|QE420%1$d|y");
        assertThatThrownBy(() -> read("protein|fraction|run|who|value\n" + rows))
                .hasMessageContaining("replicate=COLUMN");
        Path file = file("protein|fraction|run|who|value\n" + rows);
        assertThat(Profiles.read(List.of(file), Map.of("replicate", "who"), notes::add)
                        .experiments())
                .hasSize(2)
                .allSatisfy(ProfileTableTest::assertRows);
    }

    @Test
    void aFewRepeatedProteinsKeepTheirFullestRow() {
        assertRows(read("id" + each("F") + "\n" + ROWS + "P22222|1|1|1|1|1|1\n"));
        assertThat(notes.get(0)).contains("1 proteins' weaker rows");
    }

    @Test
    void aColumnThatOnlyDescribesProteinsMakesNoExperiments() {
        assertRows(read("id|State" + each("F") + "\n" + ROWS.replaceAll("(P(\\d)\\d+)", "$1|s$2")));
    }

    @Test
    void aRunOutsideTheSeriesIsLeftOutWithAWarning() {
        String rows = longRows("%dE+00");
        assertRows(read("Details|Values\nprotein|run|intensity\n" + rows + "P11111|blank|5\n"));
        assertThat(notes.get(1)).startsWith("Warning").endsWith("'blank'");
    }

    @Test
    void theUserNamesTheFractionsColumns() {
        Path file = file("id|a|f|b|c|e|d|z\n" + ROWS.replace("\n", "|9999\n"));
        assertRows(Profiles.read(List.of(file), Map.of("fraction", "a..d"), notes::add)
                .experiments()
                .get(0));
        assertThatThrownBy(() -> Profiles.read(List.of(file), Map.of("fraction", "a..y"), notes::add))
                .hasMessageContaining("line 1: no column is headed");
    }

    @Test
    void aRunKeepsEachFractionsLabel() {
        String matrix =
                Separations.matrix(IntStream.range(0, 30).mapToObj(p -> "G" + p).toList(), List.of(), 7, 1);
        Profiles profiles = Profiles.read(List.of(file(matrix.replace("\tF", "\tslice 1"))), notes::add);
        RunFolder.write(
                new Pcipg().profiles(profiles).predict(profiles.network(Identifiers.NONE, 1)), folder.resolve("run"));
        assertThat(RunFolder.read(folder.resolve("run"))
                        .grounds()
                        .traces()
                        .get(0)
                        .fractionLabels())
                .containsExactly("slice 11", "slice 12", "slice 13", "slice 14", "slice 15", "slice 16", "slice 17");
    }

    @Test
    void faultsAreNamed() {
        String header = "id" + each("F") + "\n";
        assertThatThrownBy(() -> read(header + ROWS.replace("|200", "|lots"))).hasMessageContaining("'F4'");
        assertThatThrownBy(() -> read(header + "A|1,234,567|2,345.5|9,000|7|0|0\n" + ROWS))
                .hasMessageContaining("line 2: '1,234,567' has thousands separators");
        assertThatThrownBy(() -> read("fraction" + each("GEN") + "\n" + ROWS.replaceAll("P(\\d)\\d+", "$1")))
                .hasMessageContaining("no column names the proteins");
        assertThatThrownBy(() ->
                        read("protein|fraction|intensity\n" + longRows("%d").replace("00\n", ",000,000\n")))
                .hasMessageContaining("line 3: '1,000,000' has thousands separators");
        assertThatThrownBy(() -> read("a|b|score\nA|B|0.5\nB|C|0.7\n")).hasMessageContaining("at least 6 columns");
        assertThatThrownBy(() -> Network.read(file(header + ROWS))).hasMessageContaining("`profiles`");
    }
}
