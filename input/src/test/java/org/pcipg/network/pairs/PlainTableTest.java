package org.pcipg.network.pairs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pcipg.SampleNetworks;
import org.pcipg.Samples;
import org.pcipg.io.InputException;
import org.pcipg.network.Network;
import org.pcipg.network.NetworkFile;
import org.pcipg.network.NetworkOptions;

class PlainTableTest {
    @TempDir
    Path folder;

    private Network read(String text) {
        return Network.read(Samples.write(folder, "net.txt", text));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "A\tB\t0.5\nB\tC\t1\nC\tD\t0.25\n",
                "D\tC\t.25\r\n\r\nC\tB\t1.0\r\n\t\t\r\nB\tA\t5e-1",
                "A\tB\t0.5\rB\tC\t1\rC\tD\t0.25\r",
                "\ufeffA,B,0.5\nB,C,1\nC,D,0.25\n",
                "A;B;0,5\nB;C;1\nC;D;0,25\n",
                "A B 0,5\nB   C 1,0\n C D 0,25 \n",
                "\"A\", \"B\", \"0.5\"\n\"B\", \"C\", 1\nC, D, 0.25\n",
                "A,B,\"0,5\",,\nB,C,1,,\nC,D,\"0,25\",,\n",
                "# exported pairs\nA\tB\t50%\nB\tC\t100%\n# more\nC\tD\t25%\n",
                "Protein 1\tProtein 2\tScore\nA\tB\t0.5\nB\tC\t1\nC\tD\t0.25\n",
                "A pp B 0.5\nB pp C 1\nC pp D 0.25\nA pd D 1\n",
                "from,type,to,origin,score\nA,pp,B,CORUM,0.5\nB,binds,C,BioGRID,1\nC,pp,D,CORUM,0.25\n",
                "one,other,pearson_r\nA,B,0.5\nB,C,1\nC,D,0.25\nA,D,-0.75\n",
                ",A,B,C,D\nA,1,0.5,-0.2,0\nB,0.5,1,1,0\nC,-0.2,1,1,0.25\nD,0,0,0.25,1\n",
                "Bait\tPrey\tAvgP\tboosted_by\n1\tA\tB\t0.5\t\n2\tB\tC\t1\tD\n3\tC\tD\t0.25\t\n",
                "BAIT,GENE,FC_A,SP\nA,B,3.5,0.5\nB,C,20.1,1\nC,D,1.5,0.25\n",
                "bait,prey,1-FDR\nA,B,0.5\nB,C,1\nC,D,0.25\n",
                "A,B,C,D\n1,0.5,0,0\n0.5,1,1,0\n0,1,1,0.25\n0,0,0.25,1\n",
                "left\tright\tw\nA\tB\t0.5\nB\tC\t1\nC\tD\t0.25\n",
                "Table S1: our pull-downs\n\nSOURCE,TARGET,CONFIDENCE\nA,B,0.5\nB,C,1\nC,D,0.25\n",
                "A\tB\t0.5\n#N/A\tB\t1\nB\tC\t1\nC\t#N/A\t1\nNA\tC\t1\nC\tD\t0.25\n",
                "Table S1\nA\tB\t0.5\nB\tC\t1\nC\tD\t0.25\n",
                "#score\tnote\tgene_a\tgene_b\n0.5\tx\tA\tB\n1\t\tB\tC\n0.25\ty\tC\tD\n",
                "A\tB\t0.1\nB\tA\t0.5\nA\tA\t1\nB\tC\t1\nC\tD\t0.25\nA\tD\t0\nE\tE\t1\n"
            })
    void readsTheSameNetworkHoweverItWasSaved(String text) {
        assertThat(SampleNetworks.pairs(read(text))).isEqualTo("A-B:0.5 B-C:1.0 C-D:0.25");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "A B\nB C\n",
                "source,target\nA,B\nB,C\n",
                "protein\tpartners\nB\tA; C\n",
                "left,right,method\nA,B,two hybrid\nB,C,pull down\nA,B,pull down\n",
                "PARTICIPANT_A,INTERACTION_TYPE,PARTICIPANT_B,DATA_SOURCE\nA,in-complex-with,B,CORUM\nB,interacts-with,C,DIP\n",
                "Name_A,Gene_A,Name_B,Gene_B\nX_HUMAN,A,Y_HUMAN,B\nY_HUMAN,B,Z_HUMAN,C\n",
                "A\tB\t1\nB\tC\t1\n",
                "gene1\tgene2\tmethod\nA\tB\tAP-MS\nB\tC\tY2H\n"
            })
    void readsPairsWithoutStrengths(String text) {
        assertThat(SampleNetworks.pairs(read(text))).isEqualTo("A-B B-C");
    }

    @Test
    void headingsThatRRespeltAreNotTakenForOtherProteins() {
        List<String> genes = List.of("HLA-A", "B", "C", "D", "E", "F", "G", "H", "I", "J");
        String matrix = "," + String.join(",", genes).replace('-', '.') + "\n"
                + String.join(",1".repeat(10) + "\n", genes) + ",1".repeat(10);
        assertThatThrownBy(() -> read(matrix)).hasMessageContaining("line 2: 'HLA-A' is 'HLA.A' along the top");
    }

    @ParameterizedTest
    @CsvSource({
        "'bait,prey,note,pp', 'A,P%d,x,1.00', 'P1,P2,x,0.5'",
        "'gene1,gene2,score', 'A,P%d,NA', 'P1,P2,0.5'",
        "'', 'A,P%d,AP-MS,1', 'P1,P2,Y2H,0.5'"
    })
    void aSortedTableIsNotJudgedByItsFirstRows(String header, String first, String last) {
        String top = IntStream.range(0, 300).mapToObj(first::formatted).collect(Collectors.joining("\n"));
        assertThat(SampleNetworks.pairs(read(String.join(
                        "\n", header, top, last, last.replace("P1", "P3").replace("0.5", "1")))))
                .contains("P1-P2:0.5");
    }

    @Test
    void aListOfPreysIsToldWhatItLacks() {
        assertThatThrownBy(() -> read("A\nB\nC\n")).hasMessageContaining("put the bait before each");
    }

    @Test
    void proteinsThatSoundLikeAHeaderStay() {
        assertThat(SampleNetworks.pairs(read("P1 P2\nP2 P3\n"))).isEqualTo("P1-P2 P2-P3");
    }

    @Test
    void readsGzipAndUtf16() throws IOException {
        byte[] packed = Samples.gzip("A\tB\nB\tC\n".getBytes(java.nio.charset.StandardCharsets.UTF_16));
        assertThat(SampleNetworks.pairs(Network.read(Samples.write(folder, "any", packed))))
                .isEqualTo("A-B B-C");
        Path cut = Samples.write(folder, "cut.gz", Arrays.copyOf(packed, packed.length - 12));
        assertThatThrownBy(() -> Network.read(cut))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("cut short");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '>',
            value = {
                "/ > the network is empty",
                "A A/B B > no pair of two different proteins",
                "A B 0.5/B C 1.5 > line 2: the strength is '1.5'",
                "A B 0.5/B C -1 > line 2: the strength is '-1'",
                "gene1 gene2 score weight/A B 0.5 0.25 > columns 'score' and 'weight' could each be the strength",
                "bait prey gene1 gene2/A B C D/A C E D > columns 'bait', 'prey' and columns 'gene1', 'gene2' give different",
                "gene1 gene2 rank/A B 1/B C 2 > lower is better",
                "gene1 gene2 q/A B 0.5/B C 0.9 > lower is better",
                "A B high/B C 0.5 > line 1: the strength is 'high'",
                "A B 0.5/C D high/E F 0.5 > line 2: the strength is 'high'",
                "A B/C/D E > line 2: expected 2 columns",
                "gene1 gene2 pvalue/A B 0.01 > line 1: 'pvalue' is not a strength",
                "A B 1e-9/B C 0.001 > line 1: column 3 looks like p-values",
                "bait prey spectral_count fdr/A B 12 0.01 > is not a strength",
                "x y/A run.9.9.2.dta/B run.8.8.2.dta > has peptides, runs or spectra",
                "A B 1 2/B C 1 2 > line 1: each of the columns 3, 4 is not a strength",
                "A,B/\"C,D/E,F > line 2: a quotation mark is never closed",
                "Dl N/dl N > line 2: 'dl' and 'Dl' differ only in letter case"
            })
    void namesTheFileTheLineAndTheCause(String text, String message) {
        assertThatThrownBy(() -> read(text.replace('/', '\n')))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("net.txt", message);
    }

    @Test
    void letterCaseIsKeptOrIgnoredOnRequestAndTheRestIsCounted() {
        Path file = Samples.write(folder, "net.txt", "Dl N\ndl N\nN N\n");
        Function<NetworkOptions.LetterCase, NetworkFile> read =
                choice -> NetworkFile.read(file, NetworkOptions.DEFAULT.withLetterCase(choice));
        assertThat(SampleNetworks.pairs(
                        read.apply(NetworkOptions.LetterCase.KEEP).network()))
                .isEqualTo("Dl-N dl-N");
        assertThat(read.apply(NetworkOptions.LetterCase.IGNORE).summary())
                .contains("2 proteins, 1 pairs", "merged: 1", "self-pairs dropped: 1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"4,2,3", "RIGHT,left,Quality %", "right,2,3"})
    void theUserChoosesColumnsScaleAndThreshold(String columns) {
        Path file = Samples.write(
                folder, "net.txt", "Results\nrun\tleft\tQuality %\tright\nr1\tA\t50\tB\nr2\tB\t100\tC\nr3\tC\t10\tD\n");
        NetworkOptions options = NetworkOptions.DEFAULT
                .withColumns(List.of(columns.split(",", -1)))
                .withScale(100)
                .withMinScore(0.2);
        assertThat(SampleNetworks.pairs(NetworkFile.read(file, options).network()))
                .isEqualTo("A-B:0.5 B-C:1.0");
    }

    @Test
    void aDecompressionBombIsRefused() throws IOException {
        byte[] lines = new byte[40 << 20];
        Arrays.fill(lines, (byte) '\n');
        Path bomb = Samples.write(folder, "bomb.gz", Samples.gzip(lines));
        assertThatThrownBy(() -> Network.read(bomb))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("unpacks to over");
    }

    @Test
    void pairsThatPythonPrintedLoseTheirBrackets(@TempDir Path place) {
        Path tuples = Samples.write(place, "tuples.txt", "('A', 'B')\n('B', 'C')\n('A', 'C')\n");
        assertThat(Network.read(tuples).names().list()).containsExactly("A", "B", "C");
    }
}
