package org.pcipg.fetch;

import static com.github.tomakehurst.wiremock.client.WireMock.containing;
import static com.github.tomakehurst.wiremock.client.WireMock.get;
import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static com.github.tomakehurst.wiremock.client.WireMock.post;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static java.util.stream.Collectors.joining;

import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import java.util.Random;
import java.util.stream.Stream;
import org.pcipg.protein.structure.AminoAcids;

/** Replies in the shapes that UniProt, RCSB and AlphaFold DB document. */
abstract class MockProteins extends MockServices {
    static final String UNIPROT = "/rest.uniprot.org";
    static final String LISTING = UNIPROT + "/uniprotkb/search";
    static final String HEADER = "Entry\tReviewed\tOrganism (ID)\tGene Names (primary)\tGene Names (ordered locus)"
            + "\tGene Names (synonym)\tGene Names (ORF)\tSequence\n";

    /** A hundred residues that depend on the accession. */
    static String sequence(String accession) {
        return new Random(accession.hashCode())
                .ints(100, 0, 20)
                .mapToObj(i -> AminoAcids.LETTERS.substring(i, i + 1))
                .collect(joining());
    }

    static String reviewed(String accession, String symbol, String locus, String synonyms) {
        return String.join("\t", accession, "reviewed", "559292", symbol, locus, synonyms, "", sequence(accession));
    }

    static String unreviewed(String accession, int taxon, String symbol) {
        return String.join("\t", accession, "unreviewed", "" + taxon, symbol, "", "", "", sequence(accession));
    }

    static ResponseDefinitionBuilder page(String header, int total, String... rows) {
        return ok(header + Stream.of(rows).map(row -> row + "\n").collect(joining()))
                .withHeader("X-Total-Results", "" + total)
                .withHeader("X-UniProt-Release", "2026_04");
    }

    static void listing(String... rows) {
        serve(LISTING, page(HEADER, rows.length, rows));
    }

    /** A mapping job that is running when first asked, and then redirects to its results. */
    static void job(String database, String... rows) {
        String results = UNIPROT + "/idmapping/uniprotkb/results/" + database;
        SERVER.stubFor(post(UNIPROT + "/idmapping/run")
                .withRequestBody(containing("from=" + database + "&"))
                .willReturn(okJson("{\"jobId\":\"" + database + "\"}")));
        serve(
                UNIPROT + "/idmapping/status/" + database,
                okJson("{\"jobStatus\":\"RUNNING\"}"),
                status(303).withHeader("Location", results).withBody("{\"jobStatus\":\"FINISHED\"}"));
        serve(results, page("From\t" + HEADER, rows.length, rows));
        SERVER.stubFor(get(results).willReturn(okJson("{\"results\":[],\"failedIds\":[\"X\"]}")));
    }

    static String cif(String chain, String residues) {
        StringBuilder text = new StringBuilder("data_test\nloop_\n");
        for (String column :
                "group_PDB type_symbol label_atom_id label_comp_id label_asym_id auth_asym_id auth_seq_id Cartn_x Cartn_y Cartn_z"
                        .split(" ", -1)) {
            text.append("_atom_site.").append(column).append('\n');
        }
        for (int i = 0; i < residues.length(); i++) {
            text.append("ATOM C CA %s A %s %s %s 0 0\n"
                    .formatted(AminoAcids.code(residues.charAt(i)), chain, i + 1, 4 * i));
        }
        return text.toString();
    }
}
