package org.pcipg.fetch;

import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pcipg.io.InputException;
import org.pcipg.io.files.InputFile;

class DatasetTest extends MockServices {
    private static final String YEAST = "BIOGRID-ORGANISM-Saccharomyces_cerevisiae_S288c-5.0.252.tab3.txt";
    private static final String TAB3 = "#BioGRID Interaction ID\t";

    private static Dataset publish(Dataset dataset, byte[] content) {
        URI uri = URI.create(dataset.url());
        serve("/" + uri.getHost() + uri.getPath(), ok().withBody(content));
        return dataset;
    }

    private static byte[] gzip(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(text.getBytes(UTF_8));
        }
        return bytes.toByteArray();
    }

    /** Each member holds BioGRID's header and its own name. */
    private static byte[] zip(String... members) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(bytes)) {
            out.setLevel(0);
            for (String member : members) {
                out.putNextEntry(new ZipEntry(member));
                out.write((TAB3 + member).getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }

    private static String text(Cached cached) {
        return InputFile.read(cached.file(), file -> new String(file.stream().readAllBytes(), UTF_8));
    }

    private void assertRefused(String name, byte[] content, String problem) throws IOException {
        Dataset dataset = publish(Dataset.named(name), content);
        assertThatThrownBy(() -> dataset.fetch(cache()))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(problem);
        assertThat(stored()).isEmpty();
    }

    @Test
    void theCatalogueIsWhole() {
        List<Dataset> fetchable =
                Dataset.all().stream().filter(set -> !set.url().isEmpty()).toList();
        assertThat(Dataset.all()).extracting(Dataset::name).doesNotHaveDuplicates();
        assertThat(fetchable).extracting(Dataset::file).doesNotHaveDuplicates();
        assertThat(fetchable).hasSize(Dataset.all().size() - 1).allSatisfy(set -> {
            assertThat(set.licence()).isNotEmpty();
            assertThat(Request.parse(set.url())).isNotNull();
            assertThat(Pattern.compile(set.start()).matcher("").lookingAt()).isFalse();
            assertThat(set.sha256()).hasSize(set.url().contains("AdaPPI") ? 64 : 0);
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hek293t              | "GeneA"\t"GeneB"
            huri                 | ENSG00000000005\tENSG00000061656
            string-yeast         | protein1 protein2 combined_score
            complex-portal-human | #Complex ac\tRecommended name
            complex-portal-fasta | '>sp|P84022|SMAD3_HUMAN'
            corum                | complex_id\tcomplex_name
            go                   | format-version: 1.2
            go-yeast             | !gaf-version: 2.2
            """)
    void eachFileIsKnownByItsStart(String name, String start) throws IOException {
        assertRefused(name, "{\"detail\": \"Not Found\"}".getBytes(UTF_8), "does not look like " + name);
        Dataset dataset = Dataset.named(name);
        byte[] content = dataset.file().endsWith(".gz") ? gzip(start) : start.getBytes(UTF_8);
        assertThat(publish(dataset, content).fetch(cache()).file()).hasBinaryContent(content);
        assertThat(text(dataset.fetch(offline()))).isEqualTo(start);
    }

    @Test
    void aFixedFileMustHaveItsChecksum() throws IOException {
        assertRefused("collins", "A\tB\n".getBytes(UTF_8), "and should be 23b85264");
        String sha256 = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";
        Dataset fixed = new Dataset("abc", "", "", "https://data.test/abc", "", "abc.txt", "a", sha256);
        assertThat(publish(fixed, "abc".getBytes(UTF_8)).fetch(cache()).sha256())
                .isEqualTo(sha256);
    }

    @Test
    void aDeadAddressOrHalfAnArchiveIsNotKept() throws IOException {
        assertRefused("corum", PAGE.getBytes(UTF_8), "a web page came in place of the data");
        byte[] gaf = gzip("!gaf-version: 2.2\n" + "SGD\tS000000001\n".repeat(20_000));
        assertRefused("go-yeast", Arrays.copyOf(gaf, gaf.length - 9), "cut short");
        assertRefused("biogrid-yeast", Arrays.copyOf(zip(YEAST), 150), "is damaged or cut short");
        byte[] flipped = zip(YEAST);
        flipped[150] ^= 1;
        assertRefused("biogrid-yeast", flipped, "the zip or workbook is damaged");
        assertRefused("biogrid-yeast", zip("README"), "the archive has 0 files like");
    }

    @Test
    void onlyTheWantedMemberIsUnpackedWhateverItsPath() throws IOException {
        byte[] archive = zip("../../README", "BIOGRID-ORGANISM-Homo_sapiens-5.0.252.tab3.txt", "../../" + YEAST);
        Cached cached = publish(Dataset.named("biogrid-yeast"), archive).fetch(cache());
        assertThat(text(cached)).isEqualTo(TAB3 + "../../" + YEAST);
        assertThat(stored())
                .containsExactly("datasets/biogrid-yeast.tab3.txt.gz", "datasets/biogrid-yeast.tab3.txt.gz.receipt");
    }

    @Test
    void aMemberOverTheLimitIsRefused() throws IOException {
        Path archive = Files.write(home.resolve("a.zip"), zip("a"));
        assertThatThrownBy(() -> Packing.member("a", 10).copy(archive, OutputStream.nullOutputStream()))
                .hasMessageContaining("larger than the limit");
    }

    @Test
    void whatCannotBeFetchedSaysWhereToLook() {
        assertThatThrownBy(() -> Dataset.named("CYC2008").fetch(cache()))
                .hasMessageContaining("Pu et al. 2009, Nucleic Acids Research 37:825");
        assertThatThrownBy(() -> Dataset.named("../colins")).hasMessageContaining("There are collins, krogan-core");
        assertThat(requests("")).isEmpty();
    }
}
