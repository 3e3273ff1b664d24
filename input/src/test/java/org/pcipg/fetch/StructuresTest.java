package org.pcipg.fetch;

import static com.github.tomakehurst.wiremock.client.WireMock.any;
import static com.github.tomakehurst.wiremock.client.WireMock.containing;
import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static com.github.tomakehurst.wiremock.client.WireMock.post;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static com.github.tomakehurst.wiremock.client.WireMock.urlPathMatching;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.pcipg.fetch.Structures.Preference;
import org.pcipg.io.InputException;
import org.pcipg.io.Progress;
import org.pcipg.protein.Chain;

class StructuresTest extends MockProteins {
    private static final String SEARCH = "/search.rcsb.org/rcsbsearch/v2/query";
    private static final String PREDICTION = "/alphafold.ebi.ac.uk/api/prediction/";
    private static final String FILES = "/alphafold.ebi.ac.uk/files/";
    private static final String ONE = sequence("P00001");

    private final List<String> notes = new ArrayList<>();

    @BeforeEach
    void threeProteinsWithoutStructures() {
        listing(
                reviewed("P00001", "ONE1", "", "OLD1"),
                reviewed("P00002", "TWO2", "", "OLD1"),
                reviewed("P00003", "TRI3", "", ""));
        serve(SEARCH, status(204));
        SERVER.stubFor(
                any(urlPathMatching(PREDICTION + ".*")).willReturn(status(404).withBody("{}")));
    }

    private static void hits(String accession, String... instances) {
        String results = Stream.of(instances)
                .map(id -> "{\"identifier\":\"" + id + "\",\"score\":1}")
                .collect(joining(","));
        SERVER.stubFor(post(SEARCH)
                .withRequestBody(containing(accession))
                .willReturn(okJson("{\"total_count\":" + instances.length + ",\"result_set\":[" + results + "]}")));
    }

    private static void deposit(String id, String text) {
        serve("/models.rcsb.org/v1/" + id + "/atoms", ok(text));
    }

    /** Serves a model's file, and returns its item for a listing. */
    private static String model(String id, String accession, String residues, boolean complex) {
        String file = accession + "-" + residues.length() + ".cif";
        serve(FILES + file, ok(cif("A", residues)));
        return """
                {"modelEntityId":"%s","uniprotAccession":"%s","sequenceStart":1,"sequenceEnd":%s,"latestVersion":6,
                 "isComplex":%s,"cifUrl":"https:/%s"}""".formatted(id, accession, residues.length(), complex, FILES + file);
    }

    private static void predict(String accession, String... models) {
        serve(PREDICTION + accession, okJson("[" + String.join(",", models) + "]"));
    }

    private static void predictWhole(String accession) {
        predict(accession, model("AF-" + accession + "-F1", accession, sequence(accession), false));
    }

    private List<Choice> choose(Cache cache, Preference preference, String... names) {
        return new Structures(cache, Organism.YEAST, preference).choose(List.of(names), Progress.SILENT, notes::add);
    }

    private List<Choice> choose(String... names) {
        return choose(cache(), Preference.EXPERIMENTAL, names);
    }

    @Test
    void experimentsComeFirstThenModelsThenSequences() {
        hits("P00001", "1ABC.C");
        deposit("1abc", cif("B", ONE.substring(10)));
        predictWhole("P00001");
        predictWhole("P00002");
        job("Gene_Name");
        String[] names = {"ONE1", "TWO2", "TRI3", "OLD1", "../NONE"};
        List<Choice> choices = choose(names);

        assertThat(choices)
                .extracting(Choice::origin)
                .containsExactly(
                        "PDB 1ABC chain B for P00001",
                        "AlphaFold AF-P00002-F1 v6",
                        "UniProt P00003 sequence",
                        "ambiguous: P00001, P00002",
                        "unmatched");
        assertThat(choices)
                .extracting(choice -> choice.chain().sequence())
                .containsExactly(ONE.substring(10), sequence("P00002"), sequence("P00003"), "", "");
        assertThat(choices)
                .extracting(choice -> choice.chain().hasStructure())
                .containsExactly(true, true, false, false, false);
        assertThat(choices.get(4).chain()).isSameAs(Chain.NONE);
        assertThat(notes)
                .containsExactly(
                        "Of 5 proteins: 1 experimental, 1 predicted, 1 sequence only, 1 ambiguous, 1 unmatched",
                        "Ambiguous in UniProt: OLD1",
                        "Not in UniProt: ../NONE");
        assertThat(requests("/atoms").get(0).getUrl()).endsWith("?label_asym_id=C&model_nums=1&encoding=cif");

        String table = Choice.table(choices);
        assertThat(table.lines().skip(1))
                .satisfiesExactly(
                        row -> assertThat(row)
                                .startsWith("ONE1\tP00001\texperimental\tPDB 1ABC chain B for P00001\t0.9000\t"),
                        row -> assertThat(row).matches(".*\\.cif\\.gz\thttp://127\\S+\t20\\S+Z\t6\t[0-9a-f]{64}"),
                        row -> assertThat(row).contains("\tsequence\t", "\t2026_04\t"),
                        row -> assertThat(row).startsWith("OLD1\tP00001 P00002\tambiguous\t"),
                        row -> assertThat(row).isEqualTo("../NONE\t\tunmatched\tunmatched\t\t\t\t\t\t"));
        assertThat(Choice.table(choose(offline(), Preference.EXPERIMENTAL, names)))
                .isEqualTo(table);
    }

    @Test
    void preferringPredictionsTurnsTheOrderRound() {
        predictWhole("P00001");
        hits("P00002", "pdb_00002abc.A");
        deposit("pdb_00002abc", cif("A", sequence("P00002")));
        assertThat(choose(cache(), Preference.PREDICTED, "ONE1", "TWO2"))
                .extracting(Choice::origin)
                .containsExactly("AlphaFold AF-P00001-F1 v6", "PDB pdb_00002abc chain A for P00002");
        assertThat(requests(SEARCH))
                .singleElement()
                .satisfies(sent -> assertThat(sent.getBodyAsString()).contains("\"P00002\"", "\"value\": 80"));
    }

    @Test
    void coverageIsJudgedByTheResiduesThatWereSeen() {
        hits("P00001", "1GAP.A", "1GAP.B", "2FUS.A", "3RNA.A", "4OLD.A", "5FIT.A", "6FIT.A");
        deposit("1gap", cif("A", ONE.substring(0, 40) + ONE.substring(65)));
        deposit("2fus", cif("A", ONE + sequence("partner")));
        deposit("3rna", "data_3RNA\n_model_server_result.job_id x\n");
        serve("/models.rcsb.org/v1/4old/atoms", status(404));
        deposit("5fit", cif("A", "HHHHHH" + ONE.substring(0, 40) + ONE.substring(55)));
        assertThat(choose("ONE1").get(0).origin()).isEqualTo("PDB 5FIT chain A for P00001");
        assertThat(requests("/atoms")).hasSize(5);
        assertThat(Choice.Coverage.of(ONE.repeat(4), ONE)).isEqualTo(new Choice.Coverage(0.25, 1));
    }

    @Test
    void modelsAreMatchedByTheExactAccession() {
        String second = ONE.substring(0, 95);
        predict(
                "P00001",
                model("AF-P00001-3-F1", "P00001-3", ONE + "AAA", false),
                model("AF-0000000000000001", "P00001", ONE + "A", true),
                model("AF-0000000000000002", "P00001", ONE.substring(10), false),
                model("AF-P00001-2-F1", "P00001-2", second, false),
                model("AF-P00001-F1", "P00001", ONE, false));
        predict("P00002", model("AF-P00002-2-F1", "P00002-2", sequence("P00002") + "A", false));
        serve(UNIPROT + "/uniprotkb/P00001-1.fasta", ok(">sp|P00001|ONE1_YEAST\n" + ONE + "\n"));
        serve(
                UNIPROT + "/uniprotkb/P00001-2.fasta",
                ok(">sp|P00001-2|ONE1_YEAST\n" + second.replaceAll(".{60}", "$0\n") + "\n"));
        serve(UNIPROT + "/uniprotkb/P00001-4.fasta", ok(">sp|P00001-4|ONE1_YEAST\n" + ONE + "W\n"));
        serve(UNIPROT + "/uniprotkb/P00001-9.fasta", status(404));

        List<Choice> choices = choose("P00001", "P00001-1", "P00001-2", "P00001-4", "P00001-9", "P00002");
        assertThat(choices)
                .extracting(Choice::origin)
                .containsExactly(
                        "AlphaFold AF-P00001-F1 v6",
                        "AlphaFold AF-P00001-F1 v6",
                        "AlphaFold AF-P00001-2-F1 v6",
                        "UniProt P00001-4 sequence",
                        "unmatched",
                        "UniProt P00002 sequence");
        assertThat(choices.get(3).chain().sequence()).isEqualTo(ONE + "W");
        assertThat(requests(PREDICTION + "P00001")).hasSize(1);
    }

    @Test
    void theOldFieldNamesAreRead() {
        predict(
                "P00001",
                model("AF-P00001-F1", "P00001", ONE, false)
                        .replace("modelEntityId", "entryId")
                        .replace("\"sequence", "\"uniprot"));
        assertThat(choose("ONE1").get(0).origin()).isEqualTo("AlphaFold AF-P00001-F1 v6");
    }

    @Test
    void aRefusalIsNotAMissingModelAndTheNextRunGoesOn() {
        predictWhole("P00001");
        serve(PREDICTION + "P00002", status(403));
        assertThatThrownBy(() -> choose("ONE1", "TWO2"))
                .isInstanceOf(InputException.class)
                .hasMessage("could not fetch 'TWO2': 127.0.0.1" + PREDICTION
                        + "P00002: the server refused access (HTTP 403). Run the command again to go on from here");
        predictWhole("P00002");
        SERVER.resetRequests();
        assertThat(choose("ONE1", "TWO2")).extracting(Choice::kind).containsOnly(Choice.Kind.PREDICTED);
        assertThat(requests(""))
                .extracting(sent -> sent.getUrl())
                .containsExactly(PREDICTION + "P00002", FILES + "P00002-100.cif");
    }

    @Test
    void aStoppedRunKeepsWhatItHad() {
        Progress stop = (stage, done, total) -> {
            if (stage.equals("Fetching structures") && done > 0) {
                throw new CancellationException();
            }
        };
        Structures structures = new Structures(cache(), Organism.YEAST, Preference.EXPERIMENTAL);
        assertThatThrownBy(() -> structures.choose(List.of("ONE1", "TWO2", "TRI3"), stop, notes::add))
                .isInstanceOf(CancellationException.class);
        assertThat(choose("ONE1", "TWO2", "TRI3")).extracting(Choice::kind).containsOnly(Choice.Kind.SEQUENCE);
        assertThat(requests("")).hasSize(1 + 2 * 3);
    }

    @Test
    void damagedRepliesAreFailuresAndAreNotKept() throws IOException {
        serve(SEARCH, okJson("{\"result_set\":[{\"ident"));
        assertThatThrownBy(() -> choose("ONE1")).hasMessageContaining("the reply: not JSON, or cut short");
        hits("P00001", "../../x.A");
        assertThatThrownBy(() -> choose("ONE1")).hasMessageContaining("not a list of PDB chains");
        assertThat(stored()).noneMatch(file -> file.startsWith("rcsb"));

        hits("P00001", "1ABC.A");
        String whole = cif("A", ONE);
        for (String text : List.of(
                "Error", "data_x\n_model_server_error.message busy\n", whole.substring(0, whole.length() - 7))) {
            deposit("1abc", text);
            assertThatThrownBy(() -> choose("ONE1")).hasMessageStartingWith("could not fetch 'ONE1'");
        }
        assertThat(stored()).noneMatch(file -> file.startsWith("rcsb/chains") || file.startsWith("partial"));
    }

    @Test
    void aWithdrawnModelIsLookedUpAgain() {
        predict("P00001", model("AF-P00001-F1", "P00001", ONE, false).replace("-100.cif", "-v4.cif"));
        serve(FILES + "P00001-v4.cif", status(404));
        assertThatThrownBy(() -> choose("ONE1")).hasMessageContaining("nothing is at this address");
        predictWhole("P00001");
        assertThat(choose("ONE1").get(0).kind()).isEqualTo(Choice.Kind.PREDICTED);
    }

    @Test
    void aServerCannotNameAPathOrALocalFile() throws IOException {
        predict("P00001", model("../../../out", "P00001", ONE, false));
        assertThat(choose("ONE1").get(0).kind()).isEqualTo(Choice.Kind.PREDICTED);
        assertThat(stored())
                .contains("alphafold/models/%2E.%2F..%2F..%2Fout-v6.cif.gz")
                .noneMatch(file -> file.startsWith(".."));

        predict(
                "P00002",
                "{\"uniprotAccession\":\"P00002\",\"cifUrl\":\""
                        + home.resolve("x.cif").toUri() + "\"}");
        assertThatThrownBy(() -> choose("TWO2")).hasMessageContaining("is not an http or https address");
    }

    @Test
    void theWrongOrganismIsAnError() {
        job("Gene_Name");
        assertThatThrownBy(() -> choose("TP53", "MDM2"))
                .hasMessageStartingWith(
                        "UniProt knows almost none of the network's names, such as 'TP53', in taxon 559292");
        assertThat(Stream.of("Yeast", "4932", "human", "10090").map(Organism::parse))
                .extracting(Organism::taxon)
                .containsExactly(559292, 559292, 9606, 10090);
        assertThatThrownBy(() -> Organism.parse("mouse")).hasMessageContaining("not 'mouse'");
    }
}
