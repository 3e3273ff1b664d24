package org.pcipg.organisation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pcipg.Pcipg;
import org.pcipg.network.Network;
import org.pcipg.simulation.Interactome;

class OrganisationTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 2})
    void plantedModulesAreRecovered(int smoothing) {
        Interactome simulated = Interactome.simulate(300, 0.5, 2);
        Modules modules = Modules.of(new Pcipg().predict(simulated.network()), smoothing, null, 2);
        Modules.Agreement real = modules.against(simulated.planted());
        Modules.Agreement chance = modules.byChance(simulated.planted());

        assertThat(real.nmi()).isGreaterThan(0.9).isGreaterThan(chance.nmi() + 0.2);
        assertThat(real.recovered()).isGreaterThan(3L * real.sets() / 4);
        assertThat(chance.recovered()).isLessThan(3);
        assertThat(modules.tree()).hasSize(modules.modules().size() - 1);
    }

    @Test
    void theTreeIsCutAtTheCountAskedFor() {
        assertThat(Modules.of(
                                new Pcipg()
                                        .steps(5)
                                        .predict(Interactome.simulate(100, 1, 1).network()),
                                2,
                                7,
                                2)
                        .modules())
                .hasSize(7);
    }

    /** Each core is a clique of five. Its three attachments hold two of its members, and one of another core. */
    @Test
    void plantedCoresAreToldFromTheirAttachments() {
        Random random = new Random(1);
        Network.Builder builder = Network.builder();
        for (int c = 0; c < 30; c++) {
            for (int i = 0; i < 5; i++) {
                for (int j = 0; j < i; j++) {
                    builder.add("core" + c + "." + i, "core" + c + "." + j);
                }
            }
            for (int a = 0; a < 3; a++) {
                builder.add("extra" + c + "." + a, "core" + c + "." + a)
                        .add("extra" + c + "." + a, "core" + c + "." + (a + 1))
                        .add("extra" + c + "." + a, "core" + random.nextInt(30) + "." + random.nextInt(5));
            }
        }
        Network network = builder.build();
        Cores cores = Cores.of(new Pcipg().steps(10).predict(network));
        ToDoubleFunction<List<int[]>> purity = sets -> sets.stream()
                .flatMap(set -> network.names().of(set).stream())
                .mapToInt(name -> name.startsWith("core") ? 1 : 0)
                .average()
                .orElseThrow();

        assertThat(cores.cores().stream()
                        .flatMap(set -> network.names().of(set).stream())
                        .filter(name -> name.startsWith("core"))
                        .distinct())
                .hasSizeGreaterThan(140);
        assertThat(cores.groups())
                .allSatisfy(group -> assertThat(Arrays.stream(group.core()))
                        .allMatch(protein ->
                                Arrays.binarySearch(cores.run().sets().get(group.complex()), protein) >= 0));
        assertThat(purity.applyAsDouble(cores.cores())).isGreaterThan(0.9);
        assertThat(purity.applyAsDouble(cores.drawnAtRandom())).isLessThan(0.75);
    }

    @Test
    void setsOfHighDegreeSeedTheGroups() {
        // The proteins' degrees are 2, 3, 3, 2, 1, 1, 1, 1, so the sets' are 8, 10, 3 and 9.
        List<int[]> sets =
                List.of(new int[] {0, 1, 2}, new int[] {0, 1, 2, 3}, new int[] {5, 6, 7}, new int[] {1, 2, 3, 4});
        List<int[]> seeds = Isoforms.apart(Isoforms.byDegree(sets, 8));

        assertThat(seeds).containsExactly(sets.get(1), sets.get(2));
        assertThat(Isoforms.around(seeds, sets)).extracting(List::size).containsExactly(3, 1);
    }
}
