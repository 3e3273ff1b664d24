package org.pcipg.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pcipg.Pcipg;
import org.pcipg.SampleNetworks;
import org.pcipg.Samples;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Network;
import org.pcipg.run.RunFolder;
import org.pcipg.run.StoredRun;

/** Every table of pairs or complexes that a run writes is read again as it was, whatever is in its names. */
class ReadBackTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"names.tsv", "spaces.tsv"})
    void aRunsOwnTablesAndExports(String input) throws IOException {
        Network network = Network.read(Path.of("../core/src/test/resources/org/pcipg/tables/own-tables", input));
        Path place = folder.resolve("run");
        StoredRun run = RunFolder.write(new Pcipg().steps(1).threads(1).predict(network), place);
        List<Path> lists = new ArrayList<>();
        List.of("complexes.txt", "complexes.tsv", "members.tsv").forEach(name -> lists.add(place.resolve(name)));
        for (Format format : List.of(Format.GMT, Format.CLUSTERONE_CSV, Format.XLSX)) {
            lists.add(export(format, run));
        }
        assertThat(run.prediction().complexes()).hasSizeGreaterThan(1);
        for (Path list : lists) {
            assertThat(ComplexList.read(list, network).complexes())
                    .as(list.toString())
                    .isEqualTo(run.prediction().complexList().complexes());
        }
        for (Path pairs : List.of(place.resolve("edges.tsv"), export(Format.GRAPHML, run))) {
            assertThat(SampleNetworks.pairs(Network.read(pairs)))
                    .as(pairs.toString())
                    .isEqualTo(SampleNetworks.pairs(network));
        }
        assertThat(Network.read(export(Format.XLSX, run)).names().list())
                .isSubsetOf(network.names().list());
    }

    private Path export(Format format, StoredRun run) throws IOException {
        return Samples.write(folder, "export-" + format.ordinal(), Samples.bytes(out -> format.write(run, out)));
    }
}
