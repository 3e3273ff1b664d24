package org.pcipg.export;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.pcipg.io.InputException;
import org.pcipg.network.Names;
import org.pcipg.run.Prediction;
import org.pcipg.run.StoredRun;

/** An Excel workbook of complexes, members, the pairs inside complexes, and terms. Text is typed and formatted as text. */
final class Spreadsheet {
    /** Excel's limit on the characters in a cell. */
    private static final int MAX_CELL = 32_767;

    /** Excel reads {@code _x0041_} as a letter, unless its first underscore is written in that way too. */
    private static final Pattern ESCAPE = Pattern.compile("_(?=x\\p{XDigit}{4}_)");

    private Spreadsheet() {}

    static void write(StoredRun run, OutputStream out) throws IOException {
        List<Listed> listed = Listed.of(run);
        Map<String, List<Fields>> terms = Terms.byComplex(run);
        Map<String, List<Fields>> sheets = new LinkedHashMap<>();
        sheets.put("Complexes", fitting(listed.stream().map(Spreadsheet::overview)));
        sheets.put("Members", rowsOf(listed, Listed::subunits));
        sheets.put("Pairs", fitting(pairs(run.prediction(), listed)));
        sheets.put("Terms", rowsOf(listed, complex -> terms.getOrDefault(complex.id(), List.of())));
        Workbook book = new Workbook(out, "pcipg", null);
        sheets.forEach((name, rows) -> {
            if (!rows.isEmpty() || name.equals("Complexes")) {
                fill(book.newWorksheet(name), rows);
            }
        });
        book.finish();
    }

    private static Fields overview(Listed complex) {
        return complex.fields()
                .with("new_subunits", String.join(" ", complex.newSubunits()))
                .with("members", String.join(" ", complex.complex().members()));
    }

    private static List<Fields> rowsOf(List<Listed> listed, Function<Listed, List<Fields>> rows) {
        return fitting(listed.stream()
                .flatMap(complex -> rows.apply(complex).stream()
                        .map(row -> new Fields().with("complex", complex.id()).and(row))));
    }

    private static Stream<Fields> pairs(Prediction prediction, List<Listed> listed) {
        Names names = prediction.network().names();
        return new AnnotatedNetwork(prediction, listed)
                .edges()
                .filter(edge -> edge.attributes().containsKey("complex"))
                .map(edge -> new Fields()
                        .with("protein_a", names.get(edge.source()))
                        .with("protein_b", names.get(edge.target()))
                        .and(edge.attributes()));
    }

    private static List<Fields> fitting(Stream<Fields> rows) {
        List<Fields> some = rows.limit(Worksheet.MAX_ROWS).toList();
        if (some.size() == Worksheet.MAX_ROWS) {
            throw new InputException("a sheet in Excel has at most " + Worksheet.MAX_ROWS
                    + " rows. Make a shorter list with 'pcipg select', or export it as json");
        }
        return some;
    }

    private static void fill(Worksheet sheet, List<Fields> rows) {
        List<String> headings = headings(rows);
        for (int c = 0; c < headings.size(); c++) {
            sheet.value(0, c, headings.get(c));
            sheet.style(0, c).bold().set();
            int width = headings.get(c).length();
            boolean textual = false;
            for (int r = 0; r < rows.size(); r++) {
                Object value = rows.get(r).get(headings.get(c));
                if (value instanceof Number number) {
                    sheet.value(r + 1, c, number);
                } else if (value instanceof Boolean truth) {
                    sheet.value(r + 1, c, truth);
                } else if (value instanceof String text) {
                    sheet.value(r + 1, c, cell(text));
                    width = Math.max(width, text.length());
                    textual = true;
                }
            }
            sheet.width(c, Math.min(width, 50) + 4);
            if (textual) {
                sheet.range(1, c, rows.size(), c).style().format("@").set();
            }
        }
        if (!headings.isEmpty()) {
            sheet.freezePane(0, 1);
            sheet.setAutoFilter(0, 0, rows.size(), headings.size() - 1);
        }
    }

    /** A row leaves out its empty fields, so a heading that is new goes after the one before it in its row. */
    private static List<String> headings(List<Fields> rows) {
        List<String> headings = new ArrayList<>();
        for (Fields row : rows) {
            int previous = -1;
            for (String name : row.keySet()) {
                if (!headings.contains(name)) {
                    headings.add(previous + 1, name);
                }
                previous = headings.indexOf(name);
            }
        }
        return headings;
    }

    private static String cell(String text) {
        String fitting = text.length() > MAX_CELL ? text.substring(0, MAX_CELL - 3) + "..." : text;
        return ESCAPE.matcher(fitting).replaceAll("_x005F_");
    }
}
