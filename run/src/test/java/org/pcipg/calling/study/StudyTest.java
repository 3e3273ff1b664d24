package org.pcipg.calling.study;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pcipg.Pcipg;
import org.pcipg.network.Names;
import org.pcipg.network.Network;

class StudyTest {
    /** Baits that are subunits of one complex of ten find most of it, and each finds eight stray preys too. */
    private static Network.Builder pulldowns(int baits, boolean directed, Random random) {
        Network.Builder table = Network.builder();
        for (int bait = 0; bait < baits; bait++) {
            for (int prey = 0; prey < 18; prey++) {
                String name = prey < 10 ? "SUB" + prey : "stray" + random.nextInt(5000);
                if (prey % 10 != (bait + 5) % 10) {
                    table.add(table.number("SUB" + bait), table.number(name), 0.8 + random.nextDouble(0.2), directed);
                }
            }
        }
        return table;
    }

    private static void assertTheComplexIsListed(Network.Builder table) {
        assertThat(new Pcipg().predict(table.build()).complexes())
                .anyMatch(c -> Math.pow(
                                (double) c.members().stream()
                                        .filter(name -> name.startsWith("SUB"))
                                        .count(),
                                2)
                        >= 0.75 * 10 * c.size());
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theBaitsAreKnownFromTheirColumnOrFromTheShape(boolean directed) {
        Network network = pulldowns(4, directed, new Random(1)).build();
        Study study = Study.of(network, false);
        assertThat(IntStream.range(0, network.size())
                        .filter(v -> !study.isPrey(v))
                        .mapToObj(network.names()::get))
                .containsExactly("SUB0", "SUB1", "SUB2", "SUB3");
        assertThat(study.testedIn(IntStream.range(0, 10)
                        .map(i -> network.names().find("SUB" + i))
                        .toArray()))
                .isEqualTo(45 - 15);
        assertThat(study.summary())
                .contains(directed ? "column of baits" : "table's shape", "4 proteins count as baits");
    }

    @Property(tries = 20, seed = "1")
    void anUnrelatedComponentOrOneMorePairLeavesAClearComplexListed(@ForAll long seed, @ForAll boolean directed) {
        Random random = new Random(seed);
        Network.Builder table = pulldowns(4 + random.nextInt(3), directed, random);
        assertTheComplexIsListed(table);

        Names names = table.build().names();
        assertTheComplexIsListed(
                table.add(names.get(random.nextInt(names.size())), names.get(random.nextInt(names.size()))));

        int size = 3 + random.nextInt(200);
        for (int pair = (1 + random.nextInt(3)) * size; pair > 0; pair--) {
            table.add("other" + random.nextInt(size), "other" + random.nextInt(size));
        }
        assertTheComplexIsListed(table);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0bait0-1bait0", "X-Y Y-Z X-Z"})
    void aTwoSidedTableKeepsItsComplexesBesideStrayPairs(String strays) {
        Network.Builder table = Network.builder();
        IntStream.range(0, 30 * 18).forEach(i -> table.add(i / 18 + "bait" + i % 3, i / 18 + "prey" + i % 18 / 3));
        Stream.of(strays.split(" ", -1)).forEach(pair -> table.add(pair.split("-", -1)[0], pair.split("-", -1)[1]));
        assertThat(new Pcipg().predict(table.build()).complexes())
                .filteredOn(c -> c.size() == 9
                        && c.members().get(8).equals(c.members().get(0).replace("bait0", "prey5")))
                .hasSize(30);
    }

    @Test
    void aComplexOfHundredsComesWhole() {
        Network.Builder table = Network.builder();
        IntStream.range(0, 300 * 300).forEach(i -> table.add("P" + i / 300, "P" + i % 300));
        assertThat(new Pcipg().predict(table.build()).sets())
                .containsExactly(IntStream.range(0, 300).toArray());
    }

    @Property(tries = 10, seed = "1")
    void aDecoyOfASmallStudyKeepsItsBaitsAndDrawsOtherPreys(@ForAll long seed) {
        Study real = Study.of(pulldowns(6, true, new Random(seed)).build(), false);
        Study decoy = Pool.of(real).redrawn(seed).study;
        assertThat(decoy.baits).isEqualTo(real.baits);
        assertThat(decoy.graph.arcCount()).isBetween(real.graph.arcCount() - 4, real.graph.arcCount());
        assertThat(IntStream.range(0, decoy.graph.size()).filter(v -> decoy.isPrey(v) && decoy.graph.degree(v) > 2))
                .hasSizeLessThan(2);
    }
}
