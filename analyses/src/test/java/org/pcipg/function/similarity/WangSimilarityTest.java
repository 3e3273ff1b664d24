package org.pcipg.function.similarity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pcipg.SampleNetworks;
import org.pcipg.Samples;
import org.pcipg.annotation.Ontology;
import org.pcipg.annotation.ProteinTerms;

class WangSimilarityTest {
    /** 1 is the root. 4 is a 2 and part of 3. 5 is a 2. */
    private static final String OBO = """
            [Term]
            id: GO:0000001
            namespace: biological_process
            [Term]
            id: GO:0000002
            namespace: biological_process
            is_a: GO:0000001
            [Term]
            id: GO:0000003
            namespace: biological_process
            is_a: GO:0000001
            [Term]
            id: GO:0000004
            alt_id: GO:0000044
            namespace: biological_process
            relationship: part_of GO:0000003
            is_a: GO:0000002
            [Term]
            id: GO:0000005
            namespace: biological_process
            is_a: GO:0000002
            relationship: regulates GO:0000003
            [Term]
            id: GO:0000006
            namespace: biological_process
            is_obsolete: true
            """;

    @TempDir
    Path folder;

    private WangSimilarity similarity(String annotations, String... excluded) {
        Ontology ontology = Ontology.read(Samples.write(folder, "go.obo", OBO));
        ProteinTerms terms = ProteinTerms.read(
                List.of(Samples.write(folder, "terms.tsv", annotations)),
                ontology,
                SampleNetworks.network("A-B B-C"),
                Set.of(excluded));
        return new WangSimilarity(ontology, terms.in(Ontology.Aspect.PROCESS));
    }

    @Test
    void ancestorsCountByTheirBestPath() {
        // 4 means {4: 1, 2: 0.8, 3: 0.6, 1: 0.64}, and 5 means {5: 1, 2: 0.8, 1: 0.64}.
        double expected = (1.6 + 1.28) / (3.04 + 2.44);
        WangSimilarity wang = similarity("A GO:0000044\nB GO:0000005\n");
        int[] annotated = wang.annotated(new int[] {0, 1, 2});

        assertThat(annotated).containsExactly(0, 1);
        assertThat(wang.matrix(annotated)[0][1]).isCloseTo(expected, within(1e-6));
        assertThat(wang.coherence(annotated)).isCloseTo(Math.sqrt(2 + 2 * expected * expected) / 2, within(1e-6));
    }

    @Test
    void proteinsAverageTheirBestMatchesAsInGoSemSim() {
        // GOSemSim 2.24 rounds to three places, and gives this for the same ontology.
        assertThat(similarity("A GO:0000002\nA GO:0000003\nB GO:0000002\nB GO:0000005\n")
                        .matrix(new int[] {0, 1})[0][1])
                .isCloseTo(0.802, within(0.001));
    }

    @Test
    void negatedObsoleteRootAndExcludedRowsDoNotCount() {
        String rows = "A GO:0000004 IDA\nB GO:0000004 NOT\nB GO:0000006 IDA\nB GO:0000001 ND\nC GO:0000005 IEA\n";
        assertThat(similarity(rows).annotated(new int[] {0, 1, 2})).containsExactly(0, 2);
        assertThat(similarity(rows, "iea").annotated(new int[] {0, 1, 2})).containsExactly(0);
        assertThat(similarity(rows).coherence(new int[] {0})).isNaN();
        assertThatThrownBy(() -> similarity(rows, "IAE")).hasMessageContaining("not an evidence code");
    }
}
