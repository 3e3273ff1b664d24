package org.pcipg.fetch;

import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.pcipg.SampleNetworks;
import org.pcipg.io.Progress;
import org.pcipg.network.Names;

class NameMappingTest extends MockProteins {
    private static final String TFC3 = reviewed("P34111", "TFC3", "YAL001C", "FUN24 TSV115");
    private static final String HISTONE = reviewed("P02309", "HHF1; HHF2", "YBR009C; YNL030W", "");
    private static final String NEXT =
            "<https://rest.uniprot.org/next?fields=accession,sequence&cursor=1>; rel=\"next\"";

    /** For each name, its accessions. */
    private static List<String> map(Cache cache, String... names) {
        UniProt uniprot = new UniProt(cache, Organism.YEAST, Progress.SILENT);
        return new NameMapping(List.of(names), uniprot)
                .entries().stream()
                        .map(entries -> entries.stream().map(Entry::accession).collect(joining(" ")))
                        .toList();
    }

    private static List<String> forms() {
        return requests("/idmapping/run").stream()
                .map(sent -> sent.getBodyAsString())
                .toList();
    }

    @Test
    void reviewedEntriesNeedNoJob() {
        listing(TFC3, HISTONE, reviewed("Q9H244", "P2RY12", "", ""));
        assertThat(map(
                        cache(),
                        "YAL001C",
                        "tfc3",
                        "FUN24",
                        "P34111",
                        "uniprotkb:P34111",
                        "P34111.2",
                        "4932.YNL030W",
                        "P2RY12"))
                .containsExactly("P34111", "P34111", "P34111", "P34111", "P34111", "P34111", "P02309", "Q9H244");
        assertThat(requests(""))
                .singleElement()
                .satisfies(sent -> assertThat(sent.queryParameter("query").firstValue())
                        .isEqualTo("organism_id:559292 AND reviewed:true"));
    }

    @Test
    void aNetworkGainsGeneNamesAndTheSynonymsThatAreNoOtherProteins() {
        listing(reviewed("P00001", "ABC1", "", "OLD1"), reviewed("P00002", "Coq8", "YGL119W", "ABC1 OLD1 OLD2"));
        Names names = new Structures(cache(), Organism.YEAST, Structures.Preference.PREDICTED)
                .named(SampleNetworks.network("YGL119W-é"), Progress.SILENT, note -> {})
                .names();
        assertThat(names.aliases())
                .containsExactly(
                        new Names.Aliases("P00002", "Coq8", List.of("COQ8", "OLD2", "P00002", "YGL119W"), List.of()),
                        Names.Aliases.NONE);
    }

    @Test
    void aSymbolBeatsASynonymAndATieIsNotBroken() {
        listing(reviewed("P00001", "ABC1", "", "OLD1"), reviewed("P00002", "COQ8", "", "ABC1 OLD1"));
        assertThat(map(cache(), "ABC1", "OLD1")).containsExactly("P00001", "P00001 P00002");
    }

    @Test
    void eachKindOfNameGoesToItsDatabase() {
        listing(HISTONE);
        job("Ensembl", "ENSG00000000001\t" + unreviewed("A0A000", 559292, ""), "ENSG00000000001\t" + TFC3);
        job("Ensembl_Protein", "ENSP00000000002\t" + HISTONE);
        job("GeneID", "851262\t" + TFC3, "7157\t" + unreviewed("P04637", 9606, "TP53"));
        job("SGD", "S000000001\t" + TFC3);
        job("Gene_Name", "NEW1\t" + unreviewed("A0A001", 559292, "NEW1"));
        job(
                "UniProtKB_AC-ID",
                "Q00001\t" + TFC3,
                "P0DTC2\t" + unreviewed("P0DTC2", 2697049, "S"),
                "Q00002\tQ00002\t\t\t\t\t\t\t");

        assertThat(map(cache(), "ENSG00000000001.7", "9606.ENSP00000000002", "851262", "7157", "S000000001", "new1"))
                .containsExactly("P34111", "P02309", "P34111", "", "P34111", "A0A001");
        assertThat(forms())
                .contains(
                        "from=Gene_Name&to=UniProtKB&ids=NEW1&taxId=559292",
                        "from=GeneID&to=UniProtKB&ids=7157%2C851262");
        assertThat(map(cache(), "Q00001", "Q00001-2", "P0DTC2", "Q00002"))
                .as("merged, an isoform of that, another organism's, deleted")
                .containsExactly("P34111", "", "P0DTC2", "");
    }

    @Test
    void namesAreAskedAboutOnceAndThoseWithCommasNever() {
        listing(TFC3);
        job("Gene_Name");
        assertThat(map(cache(), "TFC3", "NONE1", "NONE2", "ARG5,6", "A B")).containsExactly("P34111", "", "", "", "");
        assertThat(map(offline(), "NONE2", "YAL001C")).containsExactly("", "P34111");
        assertThat(map(cache(), "NONE1", "NONE3")).containsExactly("", "");
        assertThat(forms())
                .extracting(form -> form.replaceAll(".*ids=|&.*", ""))
                .containsExactly("NONE1%2CNONE2", "NONE3");
    }

    @Test
    void manyFailedNamesAreSentInBatchesAndKeptOnce() {
        job("Ensembl");
        String[] names = IntStream.range(0, 1500)
                .mapToObj(i -> "ENSG0000001" + (1000 + i))
                .toArray(String[]::new);
        assertThat(map(cache(), names)).hasSize(1500).containsOnly("");
        assertThat(forms()).extracting(form -> form.split("%2C", -1).length).containsExactly(1000, 500);
        assertThat(requests("format=tsv"))
                .extracting(sent -> sent.queryParameter("fields").firstValue())
                .containsOnly(Entry.FIELDS);
        assertThat(new UniProt(offline(), Organism.YEAST, Progress.SILENT).map("Ensembl", List.of(names)))
                .hasSize(1500);
    }

    @Test
    void pagesAreFollowedThroughLinksWithCommas() {
        serve(LISTING, page(HEADER, 2, TFC3).withHeader("Link", NEXT));
        serve(UNIPROT + "/next", page(HEADER, 2, HISTONE));
        assertThat(map(cache(), "TFC3", "HHF2")).containsExactly("P34111", "P02309");
        assertThat(requests("/next").get(0).getUrl()).endsWith("?fields=accession,sequence&cursor=1");
    }

    @Test
    void aTableThatIsShortEndlessOrOtherIsNotKept() throws IOException {
        serve(
                LISTING,
                page(HEADER, 26, TFC3),
                page(HEADER, 9, TFC3).withHeader("Link", NEXT),
                ok(HEADER + TFC3),
                okJson("{}"));
        serve(UNIPROT + "/next", page(HEADER, 9, HISTONE).withHeader("Link", NEXT));
        for (String problem : List.of("only 1 of 26 rows came", "the pages never end", "cut short", "not the table")) {
            assertThatThrownBy(() -> map(cache(), "TFC3")).hasMessageContaining(problem);
        }
        assertThat(stored()).isEmpty();
    }

    @Test
    void aJobThatFailsLeavesItsNamesUnknown() throws IOException {
        job("GeneID");
        serve(
                UNIPROT + "/idmapping/status/GeneID",
                status(500)
                        .withBody(
                                "{\"jobStatus\":\"ERROR\",\"errors\":[{\"code\":50,\"message\":\"Too many names\"}]}"));
        int asked = requests("/idmapping/status/").size();
        assertThatThrownBy(() -> map(cache(), "851262")).hasMessageContaining("error: Too many names");
        assertThat(requests("/idmapping/status/")).hasSize(asked + 1);
        serve(UNIPROT + "/idmapping/run", okJson("{\"jobId\":\"../x\"}"));
        assertThatThrownBy(() -> map(cache(), "851262")).hasMessageContaining("did not start a job");
        assertThat(stored()).isEmpty();
    }
}
