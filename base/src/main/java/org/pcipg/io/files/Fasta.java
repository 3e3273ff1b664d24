package org.pcipg.io.files;

import java.util.Optional;
import java.util.function.Consumer;
import org.pcipg.io.InputException;

/**
 * A named sequence as a FASTA or a3m file has it.
 *
 * @param title its first line, without the mark
 * @param line where it starts
 * @param letters in either case, with {@code -} or {@code .} for gaps and {@code ?} for an unknown residue
 */
public record Fasta(String title, long line, StringBuilder letters) {
    /** The most residues and gaps of a sequence. */
    public static final int MAX_LETTERS = 100_000;

    /** Hands over each record, and keeps none. */
    public static void read(InputFile file, Consumer<Fasta> taker) {
        read(file, Table.ofLines(file), taker);
    }

    /** The same, from the lines that are left. */
    public static void read(InputFile file, Table lines, Consumer<Fasta> taker) {
        Fasta current = null;
        for (Row row = lines.next(); row != null; row = lines.next()) {
            String text = row.cell(0).replace("\0", ""); // MMseqs2 ends each alignment with a NUL
            if (text.startsWith(">")) {
                Optional.ofNullable(current).ifPresent(taker);
                current = new Fasta(text.substring(1).strip(), row.line(), new StringBuilder());
            } else if (!text.startsWith(";") && !row.isComment()) {
                if (current == null) {
                    throw lines.error(row, "a FASTA file starts with a line such as >NAME");
                }
                current.append(text, file, row);
            }
        }
        taker.accept(Optional.ofNullable(current).orElseThrow(() -> file.error("holds no sequence")));
    }

    /** The title's first word. */
    public String name() {
        return title.split("\\s", 2)[0];
    }

    public void append(String text, InputFile file, Row row) {
        for (int i = 0; i < text.length(); i++) {
            char letter = text.charAt(i);
            if (letter < 128 && (Character.isLetter(letter) || "-.?".indexOf(letter) >= 0)) {
                letters.append(letter);
            } else if ("*~".indexOf(letter) >= 0) {
                letters.append('-');
            } else if (" \t0123456789".indexOf(letter) < 0) {
                throw file.error(row.line(), InputException.quote(String.valueOf(letter)) + " is not a residue");
            }
        }
        if (letters.length() > MAX_LETTERS) {
            throw file.error(row.line(), "a sequence may have at most " + MAX_LETTERS + " residues and gaps");
        }
    }

    /** Returns it as an alignment's row. In a3m, lower case and dots mark insertions, which have no column. */
    public String row(boolean a3m) {
        StringBuilder row = new StringBuilder(letters.length());
        for (int i = 0; i < letters.length(); i++) {
            char letter = letters.charAt(i);
            if (!a3m || (letter < 'a' && letter != '.')) {
                row.append(letter == '.' ? '-' : letter == '?' ? 'X' : Character.toUpperCase(letter));
            }
        }
        return row.toString();
    }

    /** Its residues in upper case, without gaps. */
    public String residues() {
        return row(false).replace("-", "");
    }
}
