package org.pcipg.io.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pcipg.Samples;
import org.pcipg.io.InputException;

class PackingTest {
    @TempDir
    Path folder;

    private static byte[] zip(String... namesAndTexts) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(bytes)) {
            for (int i = 0; i < namesAndTexts.length; i += 2) {
                out.putNextEntry(new ZipEntry(namesAndTexts[i]));
                out.write(namesAndTexts[i + 1].getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }

    private static byte[] workbook(boolean twoTables) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (org.dhatim.fastexcel.Workbook book = new org.dhatim.fastexcel.Workbook(bytes, "test", "1.0")) {
            Worksheet legend = book.newWorksheet("Legend");
            legend.value(0, 0, "About this table");
            if (twoTables) {
                legend.value(0, 1, "A second table");
            }
            Worksheet sheet = book.newWorksheet("Pairs");
            sheet.value(1, 0, "A");
            sheet.value(1, 1, LocalDate.of(2024, 9, 2));
            sheet.style(1, 1).format("d-mmm").set();
            sheet.value(1, 3, 0.25);
            sheet.value(2, 0, 7157);
        }
        return bytes.toByteArray();
    }

    private static List<String> rows(Path path) {
        return InputFile.read(
                path,
                file -> new Table(file)
                        .rows()
                        .map(row -> row.line() + ":" + String.join("/", row.cells()))
                        .toList());
    }

    @Test
    void aZipIsItsOnlyFileOrTheNamedOne() throws IOException {
        assertThat(rows(Samples.write(folder, "one.zip", zip("__MACOSX/._a", "x", "d/a.tsv", "A\tB"))))
                .containsExactly("1:A/B");
        Path two = Samples.write(folder, "two.zip", zip("a.tsv", "A\tB", "b.tsv", "C\tD"));
        assertThatThrownBy(() -> rows(two)).hasMessageContainingAll("two.zip", "choose one file", "'b.tsv'");
        assertThat(rows(folder.resolve("two.zip#b.tsv"))).containsExactly("1:C/D");
    }

    @Test
    void aWorkbookIsItsOnlyTableOrTheNamedOne() throws IOException {
        List<String> expected = List.of("2:A/2-Sep//0.25", "3:7157");
        assertThat(rows(Samples.write(folder, "one.xlsx", workbook(false)))).isEqualTo(expected);
        Path two = Samples.write(folder, "two.xlsx", workbook(true));
        assertThatThrownBy(() -> rows(two)).hasMessageContainingAll("choose one sheet", "'Legend', 'Pairs'");
        assertThat(rows(folder.resolve("two.xlsx#pairs"))).isEqualTo(expected);
    }

    @Test
    void aDashIsStandardInput() throws IOException {
        InputStream before = System.in;
        try {
            System.setIn(new ByteArrayInputStream(Samples.gzip("A,B\n".getBytes(UTF_8))));
            assertThat(rows(Path.of("-"))).containsExactly("1:A/B");
        } finally {
            System.setIn(before);
        }
    }

    @Test
    void aZipBombAndAnEndlessLineAreRefused() throws IOException {
        Path bomb = Samples.write(folder, "bomb.xlsx", zip("xl/workbook.xml", " ".repeat(40 << 20)));
        assertThatThrownBy(() -> rows(bomb)).isInstanceOf(InputException.class).hasMessageContaining("unpacks to over");
        Path line = Samples.write(folder, "line.txt", "A".repeat(2 * Table.MAX_CELL));
        assertThatThrownBy(() -> rows(line)).isInstanceOf(InputException.class).hasMessageContaining("too long");
    }

    /** Packed files have checksums, so damage may never change what is read. */
    @Test
    void damagedArchivesGiveTheRightRowsOrAClearError() throws IOException {
        String text = "A\tB\n".repeat(50);
        for (byte[] whole : List.of(zip("a.tsv", text), Samples.gzip(text.getBytes(UTF_8)), workbook(false))) {
            List<String> expected = rows(Samples.write(folder, "in.bin", whole));
            for (long seed = 0; seed < 150; seed++) {
                byte[] damaged = Samples.damaged(whole, seed);
                if (Arrays.equals(whole, 0, 4, Arrays.copyOf(damaged, 4), 0, 4)) {
                    Path file = Samples.write(folder, "in.bin", damaged);
                    Samples.answersOrRefuses(
                            () -> rows(file), read -> assertThat(read).isEqualTo(expected));
                }
            }
        }
    }
}
