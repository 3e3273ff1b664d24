package org.pcipg.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.pcipg.SampleNetworks;
import org.pcipg.calling.results.Calls;
import org.pcipg.calling.results.Candidate;
import org.pcipg.calling.results.Grounds;
import org.pcipg.calling.results.Reruns;
import org.pcipg.io.files.Deferred;
import org.pcipg.network.Network;
import org.pcipg.run.Complex.Family;
import org.pcipg.run.answers.Describer;

class DescriberTest {
    private final Network network = SampleNetworks.network("A-B B-C C-D:0.5 E-F G-H");

    @Test
    void aHandWorkedCase() {
        List<List<int[]>> reruns = List.of(List.of(new int[] {0, 1, 2}), List.of(new int[] {1, 2, 3}));
        Calls calls = new Calls(
                new float[0], network.strengths(), List.of(), 0, List.of(), new Reruns(reruns, reruns.size()));
        Complex complex = new Describer(network, calls, Grounds.NONE, c -> Family.undivided(c.members()))
                .describe("C1", Candidate.of(new int[] {0, 1, 2}, 0.5f), null);
        assertThat(complex.subunits())
                .containsExactly(
                        new Complex.Subunit(
                                "C1",
                                "A",
                                new Deferred(() -> 0.5),
                                1,
                                1,
                                0,
                                Double.NaN,
                                null,
                                "",
                                List.of(),
                                null,
                                List.of()),
                        new Complex.Subunit(
                                "C1",
                                "B",
                                new Deferred(() -> 1),
                                2,
                                2,
                                0,
                                Double.NaN,
                                null,
                                "",
                                List.of(),
                                null,
                                List.of()),
                        new Complex.Subunit(
                                "C1",
                                "C",
                                new Deferred(() -> 1),
                                1,
                                1,
                                0.5,
                                Double.NaN,
                                null,
                                "",
                                List.of(),
                                null,
                                List.of()));
        assertThat(List.of(complex.density(), complex.insideWeight(), complex.boundaryWeight(), complex.stability()))
                .containsExactly(2 / 3.0, 2.0, 0.5, 0.75);
        // U = 9, its mean is 4.5 and, with two ties, its variance is 4.95: z = 4 / 2.225.
        assertThat(new Describer(network, calls, Grounds.NONE, c -> Family.undivided(c.members()))
                        .insideOutweighsOutside(new int[] {0, 1, 2}))
                .isCloseTo(0.0361, within(1e-4));
    }
}
