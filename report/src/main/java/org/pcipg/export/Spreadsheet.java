package org.pcipg.export;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.jspecify.annotations.Nullable;
import org.pcipg.io.InputException;
import org.pcipg.io.files.Fields;
import org.pcipg.run.Complex;
import org.pcipg.run.Prediction;
import org.pcipg.run.StoredRun;
import org.pcipg.run.answers.Leads;
import org.pcipg.view.Listed;

/** An Excel workbook of complexes, members, forms, the pairs inside complexes, terms and leads. Text is typed and formatted as text. */
final class Spreadsheet {
    /** Excel's limit on the characters in a cell. */
    private static final int MAX_CELL = 32_767;

    /** Excel reads {@code _x0041_} as a letter, unless its first underscore is written in that way too. */
    private static final Pattern ESCAPE = Pattern.compile("_(?=x\\p{XDigit}{4}_)");

    private Spreadsheet() {}

    static void write(StoredRun run, List<Listed> listed, OutputStream out) throws IOException {
        Prediction prediction = run.prediction();
        Workbook book = new Workbook(out, "pcipg", null);
        add(book, "Complexes", listed.stream().map(Spreadsheet::row));
        add(book, "Members", listed.stream().flatMap(complex -> complex.subunits().stream()));
        List<List<Complex.Form>> forms = prediction.forms();
        Stream<Complex.Form> several = listed.stream()
                .flatMap(complex -> forms.get(Complex.place(complex.id(), forms.size())).stream())
                .filter(form -> form.core().size() < form.size());
        add(book, "Forms", several.map(Fields::of));
        Stream<AnnotatedNetwork.Link> pairs = new AnnotatedNetwork(prediction, listed).edges();
        add(book, "Pairs", pairs.filter(AnnotatedNetwork.Link::inAComplex).map(AnnotatedNetwork.Link::row));
        add(book, "Terms", listed.stream().flatMap(complex -> complex.terms().stream()));
        List<Complex> complexes = listed.stream().map(Listed::complex).toList();
        add(book, "Leads", Leads.of(prediction, complexes).stream().map(Fields::of));
        book.finish();
    }

    private static Fields row(Listed listed) {
        return listed.fields().after("new_subunits", "members", listed.complex().members());
    }

    /** Only the sheet of complexes is there when it is empty. */
    private static void add(Workbook book, String name, Stream<Fields> all) {
        List<Fields> rows = all.limit(Worksheet.MAX_ROWS).toList();
        if (rows.size() == Worksheet.MAX_ROWS) {
            throw new InputException("a sheet in Excel has at most " + Worksheet.MAX_ROWS
                    + " rows. Select a shorter list, or export it as json");
        }
        if (!rows.isEmpty()) {
            fill(book.newWorksheet(name), rows);
        } else if (name.equals("Complexes")) {
            book.newWorksheet(name);
        }
    }

    /** A column without a value is left out. */
    private static void fill(Worksheet sheet, List<Fields> rows) {
        List<String> headings = rows.get(0).keySet().stream()
                .filter(name -> rows.stream().anyMatch(row -> value(row, name) != null))
                .toList();
        for (int c = 0; c < headings.size(); c++) {
            sheet.value(0, c, headings.get(c));
            sheet.style(0, c).bold().set();
            int width = headings.get(c).length();
            boolean textual = false;
            for (int r = 0; r < rows.size(); r++) {
                Object value = value(rows.get(r), headings.get(c));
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
        sheet.freezePane(0, 1);
        sheet.setAutoFilter(0, 0, rows.size(), headings.size() - 1);
    }

    private static @Nullable Object value(Fields row, String name) {
        if (row.get(name) instanceof List<?> words) {
            return words.isEmpty() ? null : words.stream().map(String::valueOf).collect(joining(" "));
        }
        return row.get(name);
    }

    private static String cell(String text) {
        String fitting = text.length() > MAX_CELL ? text.substring(0, MAX_CELL - 3) + "..." : text;
        return ESCAPE.matcher(fitting).replaceAll("_x005F_");
    }
}
