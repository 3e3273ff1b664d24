package org.pcipg.network;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.function.Function;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pcipg.SampleNetworks;
import org.pcipg.Samples;
import org.pcipg.io.files.InputFile;
import org.pcipg.io.files.Table;
import org.pcipg.network.complexes.ComplexFile;

class ComplexFileTest {
    private static final String CORUM = """
            ComplexID\tComplexName\tOrganism\tsubunits(UniProt IDs)\tsubunits(Gene name)
            1\tone\tHuman\tP1;P2;P3\tA;B; C
            2\tmurine\tMouse\tQ1;Q2\ta;b
            3\ttwo\tHuman\tP3;P4;P5\tC;D;None
            """;

    static Stream<String> formats() {
        return Stream.of(
                "A\tB\tC\nC\tD\n",
                "Our complexes\r\n\r\nA;B;C\r\nC;D;\r\n",
                "one\thttps://example.org/one\tA\tB\tC\ntwo\tna\tC\tD\n",
                "ORF\tName\tComplex\tMethod\nA\ta1\tone\t\"x,y\"\nC\tc1\ttwo\nB\tb1\tone\nC\tc1\tone\nD\t\ttwo\n",
                CORUM,
                "complex_id\tcomplex_name\torganism\tsubunits_gene_name\n1\tone\tHuman\tA;B;C\n2\ttwo\tHuman\tC;D\n",
                "#Complex ac\tRecommended name\tExpanded participant list\nCPX-1\tone\tA(1)|[B,C](2)|CHEBI:29105(1)\nCPX-2\ttwo\tC-PRO_0001(0)|D(1)|URS000012ABCD_9606(1)\n",
                "Cluster,Size,Density,Internal weight,Boundary weight,Quality,P-value,Members\n1,3,1,3,0,1,0.01,\"A B C\"\n2,2,1,1,0,1,0.2,\"C D\"\n");
    }

    private static ComplexList read(byte[] bytes, Network names) {
        return InputFile.read("in.txt", bytes, 1 << 20, file -> ComplexFile.read(file, new Table(file), names))
                .list();
    }

    @ParameterizedTest
    @MethodSource("formats")
    void eachGivesTheSameComplexes(String text) {
        assertThat(read(text.getBytes(UTF_8), null).complexes())
                .isEqualTo(SampleNetworks.complexes("ABC CD").complexes());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Complex,Subunit\none,A\n,B\n,C\ntwo,D\n,E\n",
                "term,gene\nGO:0000001,A\nGO:0000001,B\nGO:0000001,C\nGO:0000002,D\nGO:0000002,E\n",
                "Id,degree,modularity_class\nA,2,0\nB,2,0\nC,3,0\nD,2,1\nE,1,1\n",
                "complex,members\none,A,B,C\ntwo,D,E\n",
                "ID,pvalue,geneID\none,0.01,A/B/C\ntwo,0.02,D+E\n",
                "frozenset({'A', 'B', 'C'})\nfrozenset({'D', 'E'})\n",
                "one = A,B,C\ntwo = D,E\n",
                "first,second\nna,na\nA,D\nB,E\nC,\n",
                ",one complex,other complex\n0,A,D\n1,B,E\n2,C,\n",
                "one\tna\tA,1.0\tB,1.0\tC,1.0\ntwo\tna\tD,1.0\tE,1.0\n"
            })
    void theNetworkShowsWhereTheMembersAre(String text) {
        assertThat(read(text.getBytes(UTF_8), SampleNetworks.network("A-B A-C B-C C-D D-E"))
                        .complexes())
                .isEqualTo(SampleNetworks.complexes("ABC DE").complexes());
    }

    @Test
    void aDescriptionNamesOnlyWhatHasNoName(@TempDir Path folder) {
        Path file = Samples.write(folder, "in.gmt", "Proteasome\tfrom our notes\tA\tB\nCPX-1\tExosome\tC\tD\n");
        assertThat(ComplexList.read(file).titles()).containsExactly("Proteasome", "Exosome (CPX-1)");
    }

    @Test
    void aGmtFileWithoutDescriptionsKeepsItsFirstMembers(@TempDir Path folder) {
        Path file = Samples.write(folder, "in.gmt", "one\tA\tB\tC\ntwo\tC\tD\n");
        assertThat(ComplexFile.read(file, SampleNetworks.network("A-B C-D"))
                        .list()
                        .complexes())
                .isEqualTo(SampleNetworks.complexes("ABC CD").complexes());
    }

    @Test
    void theNetworkChoosesTheOrganismAndTheKindOfName() {
        assertThat(read(CORUM.getBytes(UTF_8), SampleNetworks.network("a-b")).titles())
                .containsExactly("murine");
        assertThat(read(CORUM.getBytes(UTF_8), SampleNetworks.network("P1-P4"))
                        .complexes()
                        .get(1))
                .containsExactly("P3", "P4", "P5");
    }

    @Property(tries = 800, seed = "1")
    void damageGivesSoundComplexesOrAClearError(@ForAll @IntRange(max = 7) int format, @ForAll long seed) {
        byte[] damaged = Samples.damaged(formats().toList().get(format), seed);
        Samples.answersOrRefuses(() -> read(damaged, SampleNetworks.network("A-B")), list -> {
            assertThat(list.titles()).hasSameSizeAs(list.complexes());
            assertThat(list.complexes())
                    .allMatch(members ->
                            !members.isEmpty() && members.stream().allMatch(name -> name.matches("[^\\x00-\\x1f]+")));
        });
    }

    @Test
    void aMouseSubunitInAHumanListIsNotTheHumanProtein() {
        Network network = SampleNetworks.network("AA-BB CC-DD EE-FF GG-HH II-JJ KK-LL");
        Function<String, int[]> numbered = line ->
                read(line.getBytes(UTF_8), network).numbered(network.names()).get(0);
        assertThat(numbered.apply("Aa BB CC DD EE FF GG HH II JJ KK LL"))
                .doesNotContain(0)
                .contains(12);
        assertThat(numbered.apply("Aa Bb Cc")).containsExactly(0, 1, 2);
    }

    @Test
    void aSetOfParaloguesIsOnePlaceInAComplex() {
        String text = "#Complex ac\tExpanded participant list\nCPX-1\tA(1)|[X,B,C](2)\nCPX-2\tA(1)|[Y,Z](0)\n";
        assertThat(read(text.getBytes(UTF_8), SampleNetworks.network("A-B B-C")).complexes())
                .isEqualTo(SampleNetworks.complexes("ABC AY").complexes());
    }
}
