package org.pcipg.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.pcipg.io.files.Decimals;
import org.pcipg.io.files.Tsv;
import org.pcipg.network.Names;
import org.pcipg.run.Complex;
import org.pcipg.run.StoredRun;
import org.pcipg.view.Listed;

/** The formats that are lines of cells. As in a run's own tables, no cell starts as a formula does. */
final class PlainText {
    private PlainText() {}

    static void gmt(List<Listed> listed, OutputStream out) throws IOException {
        for (Listed complex : listed) {
            List<String> cells =
                    new ArrayList<>(List.of(complex.id(), complex.name().isEmpty() ? "na" : complex.name()));
            cells.addAll(complex.complex().members());
            out.write(new Tsv(cells.toArray(String[]::new)).toString().getBytes(UTF_8));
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
