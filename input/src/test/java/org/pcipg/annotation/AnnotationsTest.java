package org.pcipg.annotation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pcipg.SampleNetworks;
import org.pcipg.Samples;

class AnnotationsTest {
    /** Terms are numbered in this order, from 0. */
    private static final String OBO = String.join(
            "\n",
            "format-version: 1.2",
            term("GO:0000001", "biological_process", ""),
            term("GO:0000002", "biological_process", "is_a: GO:0000001 ! root"),
            term(
                    "GO:0000003",
                    "biological_process",
                    "alt_id: GO:0000033\nis_a: GO:0000001\nrelationship: part_of GO:0000002 ! x"),
            term("GO:0000004", "molecular_function", ""),
            term("GO:0005515", "molecular_function", "is_a: GO:0000004"),
            term("GO:0000006", "molecular_function", "is_a: GO:0005515"),
            term("GO:0000007", "cellular_component", "is_a: GO:0000009"),
            term("GO:0000008", "biological_process", "is_obsolete: true"),
            "[Typedef]\nid: part_of");

    private final List<String> notes = new ArrayList<>();

    @TempDir
    Path folder;

    private static String term(String id, String namespace, String more) {
        return "\n[Term]\nid: " + id + "\ndef: \"quoted, text\" []\nnamespace: " + namespace + "\n" + more;
    }

    private static String gaf(String symbol, String qualifier, String term, String evidence, String synonyms) {
        return String.join("\t", "DB", "id-" + symbol, symbol, qualifier, term, "REF", evidence, "", "P", "", synonyms)
                + "\n";
    }

    private List<int[]> read(String text) {
        Ontology ontology = Ontology.read(Samples.write(folder, "go.obo", OBO));
        return Annotations.read(
                        List.of(Samples.write(folder, "a.txt", text)),
                        ontology,
                        SampleNetworks.network("A-B C-D"),
                        notes::add)
                .terms();
    }

    @Test
    void whatRestatesTheAnswerIsNeverUsed() {
        List<int[]> terms = read("!gaf-version: 2.2\n"
                + gaf("one", "", "GO:0000033", "IDA", "A|shared")
                + gaf("B", "", "GO:0000002", "IPI", "")
                + gaf("B", "NOT|involved_in", "GO:0000002", "IDA", "")
                + gaf("B", "", "GO:0000006", "IDA", "")
                + gaf("B", "", "GO:0005515", "IDA", "")
                + gaf("B", "", "GO:0000007", "IDA", "")
                + gaf("C", "", "GO:0000002", "IEA", "A")
                + gaf("C", "", "GO:0000008", "IEA", "A")
                + gaf("x", "", "GO:0000002", "IEA", "y|D")
                + gaf("z", "", "GO:0999999", "IEA", "w|D").replace("\tP\t", "\tF\t"));
        assertThat(terms.subList(1, 4)).containsExactly(new int[0], new int[] {1}, new int[0]);
        assertThat(notes.get(0)).contains("NOT or IPI: 2", "obsolete: 2");
    }

    @Test
    void aSynonymFindsItsGeneAndTermsGoUpTheOntology() {
        assertThat(read(gaf("one", "", "GO:0000033", "IDA", "a|other")).get(0)).containsExactly(1, 2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "gene\tterm\nA\tGO:0000003\tits name\nB\tGO:0000002\n",
                "GO:0000003,A\ngo:0000002,b\n",
                "A\tGO:0000002;GO:0000003\nB\tGO:0000002\nC\n"
            })
    void tablesInEitherOrder(String text) {
        assertThat(read(text)).containsExactly(new int[] {1, 2}, new int[] {1}, new int[0], new int[0]);
    }

    @Test
    void otherNamesAreAnError() {
        assertThatThrownBy(() -> read("TP53\tGO:0000002\n")).hasMessageContainingAll("a.txt", "'TP53'", "'C'");
    }

    @Test
    void damagedFilesGiveTermsOrAClearError() {
        String rows = gaf("one", "", "GO:0000033", "IDA", "A|other") + gaf("B", "", "GO:0000002", "IEA", "");
        for (long seed = 0; seed < 200; seed++) {
            Path obo =
                    Samples.write(folder, "in.obo", seed % 2 == 0 ? Samples.damaged(OBO, seed) : OBO.getBytes(UTF_8));
            Path gaf =
                    Samples.write(folder, "in.gaf", seed % 2 == 0 ? rows.getBytes(UTF_8) : Samples.damaged(rows, seed));
            Samples.answersOrRefuses(
                    () -> Annotations.read(List.of(gaf), Ontology.read(obo), SampleNetworks.network("A-B"), note -> {}),
                    read -> assertThat(read.terms())
                            .hasSize(2)
                            .allMatch(terms -> Arrays.stream(terms).allMatch(term -> read.geneCounts()[term] > 0)));
        }
    }
}
