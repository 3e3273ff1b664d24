package org.pcipg.function;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pcipg.Pcipg;
import org.pcipg.Samples;
import org.pcipg.annotation.Ontology;
import org.pcipg.annotation.ProteinTerms;
import org.pcipg.calling.results.Grounds;
import org.pcipg.graph.Graph;
import org.pcipg.io.Source;
import org.pcipg.network.ComplexList;
import org.pcipg.network.complexes.Overlaps;
import org.pcipg.run.Prediction;
import org.pcipg.simulation.Interactome;

class FunctionTest {
    private static final Interactome SIMULATED = Interactome.simulate(200, 1, 3);
    private static final Prediction RUN = new Pcipg().steps(5).predict(SIMULATED.network());

    @TempDir
    Path folder;

    /** A component for each of the complexes, under one root. */
    private ProteinTerms terms(ComplexList complexes) {
        StringBuilder obo = new StringBuilder("[Term]\nid: GO:1000000\nnamespace: cellular_component\n");
        StringBuilder rows = new StringBuilder();
        for (int c = 0; c < complexes.complexes().size(); c++) {
            String id = "GO:" + (1_000_001 + c);
            obo.append("[Term]\nid: " + id + "\nname: machine " + c
                    + "\nnamespace: cellular_component\nis_a: GO:1000000\n");
            complexes.complexes().get(c).forEach(member -> rows.append(member + "\t" + id + "\n"));
        }
        return ProteinTerms.read(
                List.of(Samples.write(folder, "terms.tsv", rows.toString())),
                Ontology.read(Samples.write(folder, "go.obo", obo.toString())),
                RUN.network(),
                Set.of());
    }

    @Test
    void plantedFunctionsAreCoherentAndShuffledOnesAreNot() {
        Coherence planted = Coherence.of(RUN, terms(SIMULATED.planted()), SIMULATED.planted());
        Coherence shuffled = Coherence.of(
                RUN, terms(SIMULATED.planted().shuffled(RUN.network().names(), 1)), null);

        assertThat(planted.predicted(Ontology.Aspect.COMPONENT).pValue()).isLessThan(1e-6);
        assertThat(shuffled.predicted(Ontology.Aspect.COMPONENT).pValue()).isGreaterThan(0.01);
        assertThat(planted.toAnalysis().summary())
                .contains("BP, predicted: too few")
                .doesNotContain("CIRCULAR");
    }

    @Test
    void aRunThatUsedAnnotationsIsFlagged() {
        Prediction guided = new Prediction(
                RUN.settings(),
                RUN.network(),
                RUN.chains(),
                RUN.added(),
                RUN.model(),
                RUN.calls(),
                null,
                List.of(new Source("annotations", "terms.tsv", "")),
                Grounds.NONE);
        assertThat(Coherence.of(guided, terms(SIMULATED.planted()), null)
                        .toAnalysis()
                        .summary())
                .contains("CIRCULAR");
    }

    @Test
    void controlsKeepSizeAndNearlyKeepDegree() {
        Graph graph = RUN.network().graph();
        List<int[]> sets = RUN.sets();
        List<int[]> drawn = RandomSets.degreeMatched(sets, graph, 1);
        assertThat(drawn).hasSize(5 * sets.size());
        for (int i = 0; i < drawn.size(); i++) {
            int[] original =
                    Arrays.stream(sets.get(i / 5)).map(graph::degree).sorted().toArray();
            int[] control = Arrays.stream(drawn.get(i))
                    .distinct()
                    .map(graph::degree)
                    .sorted()
                    .toArray();
            assertThat(control).hasSameSizeAs(original);
            for (int k = 0; k < control.length; k++) {
                assertThat((double) control[k] / original[k]).isBetween(0.7, 1.42);
            }
        }
    }

    @Test
    void complexesAreNamedAfterTheirPlantedComponents() {
        Enrichment enrichment = Enrichment.of(RUN, GeneSets.of(terms(SIMULATED.planted())));
        Overlaps planted =
                new Overlaps(SIMULATED.planted().numbered(RUN.network().names()));
        for (int c = 0; c < 5; c++) {
            assertThat(enrichment.names().get(c))
                    .isEqualTo("machine "
                            + planted.closest(RUN.sets().get(c)).orElseThrow().index());
        }
        assertThat(enrichment.byChance()).isZero();
    }

    @Test
    void aGeneSetIsTestedAgainstTheAnnotatedProteinsAsSciPyDoes() {
        // Of 40 annotated proteins the set has 6, and 4 of them are among the complex's 5.
        List<String> members = RUN.complexes().get(0).members();
        List<String> others = RUN.network().names().list().stream()
                .filter(name -> !members.contains(name))
                .limit(35)
                .toList();
        String gmt = "S1\tproton pump\tABSENT\t" + String.join("\t", members.subList(0, 4)) + "\t"
                + String.join("\t", others.subList(0, 2)) + "\n"
                + Stream.concat(Stream.of(members.get(4)), others.stream())
                        .map(name -> "S\tna\t" + name + "\n")
                        .collect(joining());
        Enrichment.Hit hit = Enrichment.of(
                        RUN, List.of(GeneSets.read(Samples.write(folder, "sets.gmt", gmt), RUN.network())))
                .hits()
                .get(0)
                .get(0);

        assertThat(hit.name()).isEqualTo("proton pump");
        assertThat(hit.pValue()).isCloseTo(0.0007841849947113106, within(1e-15));
        assertThat(hit.qValue()).isCloseTo(hit.pValue() * RUN.sets().size(), within(1e-15));
    }

    @Test
    void anEmptyFileOfGeneSetsIsRefused() {
        assertThatThrownBy(() -> GeneSets.read(Samples.write(folder, "sets.gmt", ""), RUN.network()))
                .hasMessageContaining("sets.gmt: has no set");
    }
}
