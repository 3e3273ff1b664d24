package org.pcipg.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.io.Source;
import org.pcipg.io.files.Decimals;
import org.pcipg.io.files.Fields;
import org.pcipg.io.files.Tsv;
import org.pcipg.network.Names;
import org.pcipg.run.Complex;
import org.pcipg.run.Settings;
import org.pcipg.run.StoredRun;
import org.pcipg.run.store.Manifest;
import org.pcipg.view.Listed;
import tools.jackson.jr.ob.JSON;

/** JSON, and the formats that are lines of cells. As in a run's own tables, no cell starts as a formula does. */
final class PlainText {
    private static final JSON MAPPER = JSON.builder()
            .enable(JSON.Feature.WRITE_RECORD_FIELDS_IN_DECLARATION_ORDER)
            .build();

    private record Document(String version, Settings settings, List<Source> inputs, List<Fields> complexes) {}

    private PlainText() {}

    /** The complexes, with the settings and inputs that gave them. */
    static void json(StoredRun run, List<Listed> listed, OutputStream out) throws IOException {
        List<Fields> complexes = listed.stream()
                .map(complex -> complex.fields()
                        .without("members")
                        .with("members", complex.subunits())
                        .with("terms", complex.terms().isEmpty() ? null : complex.terms()))
                .toList();
        Manifest manifest = Manifest.of(run);
        json(new Document(manifest.version(), manifest.settings(), manifest.inputs(), complexes), out);
    }

    static void json(Object value, OutputStream out) throws IOException {
        out.write(MAPPER.asBytes(value));
        out.write('\n');
    }

    static void gmt(List<Listed> listed, OutputStream out) throws IOException {
        for (Listed complex : listed) {
            Stream<String> head = Stream.of(complex.id(), complex.name().isEmpty() ? "na" : complex.name());
            Stream<String> cells = Stream.concat(head, complex.complex().members().stream());
            out.write(cells.map(Tsv::cell).collect(joining("\t", "", "\n")).getBytes(UTF_8));
        }
    }

    /** Density is the mean weight of a pair, and quality the inside weight's share of all, as ClusterONE has them. */
    static void clusterOne(List<Listed> listed, OutputStream out) throws IOException {
        Tsv table = new Tsv(
                "Cluster", "Size", "Density", "Internal weight", "Boundary weight", "Quality", "P-value", "Members");
        for (Listed complex : listed) {
            Complex c = complex.complex();
            table.row(
                    Integer.parseInt(c.id().substring(1)),
                    c.size(),
                    2 * c.insideWeight() / (c.size() * (c.size() - 1.0)),
                    c.insideWeight(),
                    c.boundaryWeight(),
                    c.insideWeight() / (c.insideWeight() + c.boundaryWeight()),
                    Decimals.significant(c.pValue()),
                    c.members());
        }
        CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(out);
        table.toString().lines().forEach(line -> csv.writeRecord(line.split("\t", -1)));
        csv.flush();
    }

    /** The matrix P, a row at a time. */
    static void memberships(StoredRun run, OutputStream out) throws IOException {
        List<float[]> columns = run.prediction().fit().memberships();
        String headings = IntStream.rangeClosed(1, columns.size())
                .mapToObj(c -> "\tcolumn_" + c)
                .collect(joining());
        out.write(("protein" + headings + "\n").getBytes(UTF_8));
        Names names = run.prediction().network().names();
        for (int protein = 0; protein < names.size(); protein++) {
            StringBuilder line = new StringBuilder(Tsv.cell(names.get(protein)));
            for (float[] column : columns) {
                line.append('\t').append(Decimals.format(column[protein]));
            }
            out.write(line.append('\n').toString().getBytes(UTF_8));
        }
    }
}
