package org.pcipg.network;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pcipg.SampleNetworks;
import org.pcipg.Samples;

class IdentifiersTest {
    private static final String TABLE = """
            orf\tgene\tuniprot\tensembl\tentrez\tlength\tsynonyms
            YA\tAAA1\tP00001\tENSG00000000001\t101\t102\tOLD1;BBB1;BOTH
            YB\tBBB1\tP00002\t\t102\t300\tBOTH
            YB\tBBB1\tQ00002
            YC\tCCC1 CCC2\tP00003\t-\t103\t300
            """;

    private static Identifiers read(byte[] bytes) {
        return Identifiers.read(Samples.write(Path.of("target", "identifiers"), "in.txt", bytes));
    }

    private final Identifiers ids = read(TABLE.getBytes(UTF_8));

    @ParameterizedTest
    @CsvSource({
        "aaa1,YA",
        "P00001-2,YA",
        "ENSG00000000001.7,YA",
        "OLD1,YA",
        "BBB1,YB",
        "102,YB",
        "Q00002,YB",
        "CCC2,YC",
        "BOTH,(ambiguous)",
        "300,(unmatched)",
        "YA-2,(unmatched)"
    })
    void namesMeet(String name, String identity) {
        assertThat(ids.identity(name)).isEqualTo(identity);
    }

    @Test
    void uniProtsRowForEachNameGivesTheGene() {
        Identifiers mapping = read(
                "P00001\tUniProtKB-ID\tA_HUMAN\nP00001\tGene_Name\tAAA1\nP00001\tGene_Synonym\tBBB1\nP00002\tGene_Name\tBBB1\n"
                        .getBytes(UTF_8));
        assertThat(mapping.genes(List.of("A_HUMAN", "BBB1"))).isEqualTo(Map.of("A_HUMAN", "AAA1", "BBB1", "BBB1"));
        assertThat(mapping.identity("BBB1")).isEqualTo("P00002");
    }

    @Test
    void usersKeepTheirNamesAndOneProteinsTwoNamesMerge() {
        Network network =
                SampleNetworks.network("AAA1-P00002 P00001-CCC1 BOTH-NEW").identifiedBy(ids);
        assertThat(SampleNetworks.pairs(network)).isEqualTo("AAA1-CCC1 AAA1-P00002 BOTH-NEW");
        assertThat(network.names().get(network.names().find("YB"))).isEqualTo("P00002");
        assertThat(ids.report(network.names().list(), 10)).isEqualTo("1 unmatched (NEW); 1 ambiguous (BOTH)");
    }

    @Test
    void networksInDifferentNamesFuse() {
        Network fused = Fusion.of(
                List.of(SampleNetworks.network("YA-YB"), SampleNetworks.network("P00001-P00002 P00002-P00003")), ids);
        assertThat(SampleNetworks.pairs(fused)).isEqualTo("P00003-YB:0.5 YA-YB:1.0");
    }

    @Test
    void aTableForAnotherOrganismIsAnError() {
        assertThatThrownBy(() -> SampleNetworks.network("X-Z").identifiedBy(ids))
                .hasMessageContainingAll("'Z'", "'YC'");
    }

    @Property(tries = 200, seed = "1")
    void damageGivesATableOrAClearError(@ForAll long seed) {
        Samples.answersOrRefuses(
                () -> read(Samples.damaged(TABLE, seed)),
                table -> assertThat(table.identity("")).isEqualTo(Identifiers.UNMATCHED));
    }
}
