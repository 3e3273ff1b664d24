package org.pcipg.network.pairs;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pcipg.SampleNetworks;
import org.pcipg.Samples;
import org.pcipg.network.Fusion;
import org.pcipg.network.Identifiers;
import org.pcipg.network.Network;
import org.pcipg.network.NetworkFile;
import org.pcipg.network.NetworkOptions;

class BaitsTest {
    private static final Set<String> PREYS =
            Set.of("GRB2", "SHC1", "KRAS", "EGF", "INS", "IGF2", "HLA-A", "NKX2", "MYC");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "GFP-GRB2_HeLa_rep1,GRB2/HeLa",
        "3xFLAG-MYC GRB2-NBirA SHC1.2 KRAS_C,MYC/ GRB2/ SHC1/ KRAS/",
        "WT_GRB2 ER_GRB2 ER_P85B,GRB2/WT GRB2/ER P85B/ER",
        "KRAS-G12D KRAS_G12V KRAS_Q61L KRAS_WT,KRAS/G12D KRAS/G12V KRAS/Q61L KRAS/WT",
        "GRB2_EGF SHC1_EGF SOS1_EGF,GRB2/EGF SHC1/EGF SOS1/EGF",
        "GRB2@HeLa SHC1|HeLa KRAS[HeLa] MYC~GFP,GRB2/HeLa SHC1/HeLa KRAS/HeLa MYC/",
        "GFPGRB2 SHC1FLAG KRASwt_HeLa,GRB2/ SHC1/ KRAS/wt_HeLa",
        "GRB2-1 GRB2-2 SHC1-1 SHC1-2,GRB2/ GRB2/ SHC1/ SHC1/",
        "HLA-A_IFN_24h HLA-C,HLA-A/IFN_24h HLA-C/",
        "INS-IGF2 NKX2-1 RP11-529I10.4,INS-IGF2/ NKX2-1/ RP11-529I10.4/"
    })
    void theTableSaysWhichPartIsTheProtein(String labels, String expected) {
        List<String> all = List.of(labels.split(" ", -1));
        Baits baits = new Baits(all, name -> Optional.of(name).filter(PREYS::contains));
        assertThat(all.stream().map(baits::of).map(bait -> bait.protein() + "/" + bait.condition()))
                .containsExactly(expected.split(" ", -1));
    }

    @ParameterizedTest
    @CsvSource({
        "bait prey score/A_on B 0.5/A_off B 0.25/B_on A 0.75/B_on C 1",
        "bait condition prey score/A on B 0.5/A off B 0.25/B on A 0.75/B on C 1"
    })
    void eachConditionKeepsItsOwnPairsAndStrengths(String text) {
        Network network = NetworkFile.read(
                        Samples.write(folder, "in.txt", text.replace('/', '\n')), NetworkOptions.DEFAULT)
                .network();
        assertThat(SampleNetworks.pairs(network)).isEqualTo("A-B:0.75 B-C:1.0");
        Network fused = Fusion.of(List.of(network, SampleNetworks.network("A-C")));
        assertThat(fused.conditions().values().stream().map(SampleNetworks::pairs))
                .containsExactly("A-B:0.25", "A-B:0.75 B-C:1.0");
        assertThat(DirectionTest.pulldowns(fused.conditions().get("off"))).containsExactly("A>B");
    }

    @Test
    void identifiersFindTheProteinInALabelWherePreysGoByAccession() {
        Identifiers ids = Identifiers.read(Samples.write(folder, "ids.tsv", "P00001\tGRB2\nP00002\tHLA-A\n"));
        Path file =
                Samples.write(folder, "in.txt", "Bait,Prey\nGRB2_EGF,P00002\nHLA-A_mock,P00001\nHLA-A_EGF,P00003\n");
        NetworkFile read = NetworkFile.read(file, NetworkOptions.DEFAULT.withIdentifiers(ids));
        assertThat(SampleNetworks.pairs(read.network())).isEqualTo("GRB2-HLA-A HLA-A-P00003");
        assertThat(read.network().conditions()).containsOnlyKeys("EGF", "mock");
        assertThat(read.warnings()).isEmpty();
    }

    @Test
    void anEntryNameFindsItsPreyAndOtherBaitsAreNamed() {
        Path file = Samples.write(
                folder,
                "in.txt",
                "Bait,Prey,PreyGene,AvgP\nP85B,GRB2_HUMAN,GRB2,1\nGRB2,P85B_HUMAN,PIK3R2,1\nP110,P85B_HUMAN,PIK3R2,1\n");
        NetworkFile read = NetworkFile.read(file, NetworkOptions.DEFAULT);
        assertThat(SampleNetworks.pairs(read.network())).isEqualTo("GRB2-PIK3R2 P110-PIK3R2");
        assertThat(read.summary()).contains("P85B = PIK3R2");
        assertThat(read.warnings()).singleElement().asString().endsWith(": P110");
    }
}
