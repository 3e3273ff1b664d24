package org.pcipg.protein.structure;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import org.pcipg.io.InputException;
import org.pcipg.io.files.Decimals;
import org.pcipg.io.files.InputFile;

/** Reads α-carbons from the fixed columns of the PDB format, straight from the bytes. */
final class PdbReader {
    private final InputFile file;
    private final byte[] bytes;
    private final Traces traces = new Traces();
    private int line;
    private int start;
    private int end;

    private PdbReader(InputFile file, byte[] bytes) {
        this.file = file;
        this.bytes = bytes;
    }

    static Traces read(InputFile file) throws IOException {
        PdbReader reader = new PdbReader(file, file.stream().readAllBytes());
        while (reader.nextLine() && !reader.has(0, "ENDMDL")) {
            if (reader.has(0, "ATOM  ") || reader.has(0, "HETATM")) {
                reader.atom();
            } else if (reader.has(0, "DBREF")) {
                reader.reference();
            } else if (reader.has(0, "EXPDTA")) {
                reader.traces.method(reader.text(10, 80));
            }
        }
        return reader.traces;
    }

    private boolean nextLine() {
        boolean marked = bytes.length >= 3 && bytes[0] == (byte) 0xef && bytes[1] == (byte) 0xbb;
        if (line++ == 0) {
            start = marked ? 3 : 0;
        } else {
            start = end + (end + 1 < bytes.length && bytes[end] == '\r' && bytes[end + 1] == '\n' ? 2 : 1);
        }
        int at = start;
        while (at < bytes.length && bytes[at] != '\n' && bytes[at] != '\r') {
            at++;
        }
        end = at;
        return start < bytes.length;
    }

    private void atom() {
        if (end - start < 54) {
            throw file.error(line, "the atom record ends before its coordinates do");
        }
        // Calcium is "CA  " too, and Traces knows it by its residue.
        if (has(12, " CA ") || has(12, "CA  ")) {
            float occupancy = (float) number(54, 60);
            traces.add(
                    new Traces.Atom(
                            chain(),
                            (int) required(22, 26, "residue number"),
                            (char) bytes[start + 26],
                            text(17, 20),
                            bytes[start] == 'H',
                            Float.isNaN(occupancy) ? 1 : occupancy,
                            (float) number(60, 66),
                            (float) required(30, 38, "x coordinate"),
                            (float) required(38, 46, "y coordinate"),
                            (float) required(46, 54, "z coordinate")),
                    bytes[start + 16] != ' ');
        }
    }

    /** Simulation programs leave the chain blank, and name a segment instead. */
    private String chain() {
        String segment = text(72, 76);
        return text(21, 22).isEmpty() && segment.matches("[A-Za-z]\\w*") ? segment : text(21, 22);
    }

    /** DBREF has the accession and the entry name. DBREF1 and DBREF2 have one each, where they are too long for that. */
    private void reference() {
        String chain = text(12, 13);
        if (has(5, "1")) {
            traces.refer(chain, text(47, 67));
        } else if (has(5, "2")) {
            traces.refer(chain, text(18, 40));
        } else if (!has(26, "PDB")) {
            traces.refer(chain, text(33, 41));
            traces.refer(chain, text(42, 54));
        }
    }

    private boolean has(int column, String text) {
        for (int i = 0; i < text.length(); i++) {
            if (start + column + i >= end || bytes[start + column + i] != text.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    private String text(int from, int to) {
        return start + from >= end
                ? ""
                : new String(bytes, start + from, Math.min(end - start, to) - from, ISO_8859_1).strip();
    }

    private double required(int from, int to, String what) {
        double value = number(from, to);
        if (Double.isNaN(value)) {
            throw file.error(line, "the " + what + " is " + InputException.quote(text(from, to)) + ", not a number");
        }
        return value;
    }

    /** Reads a field, or returns NaN. Adding zero makes -0 equal to 0. */
    private double number(int from, int to) {
        double value = Decimals.parse(text(from, to));
        return Math.abs(value) < 1e9 ? value + 0.0 : Double.NaN;
    }
}
