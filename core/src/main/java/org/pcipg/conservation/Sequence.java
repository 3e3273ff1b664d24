package org.pcipg.conservation;

import java.util.Optional;
import java.util.function.Consumer;
import org.pcipg.io.InputException;
import org.pcipg.io.InputFile;
import org.pcipg.io.Row;
import org.pcipg.io.Table;
import org.pcipg.protein.Chain;

/**
 * A named sequence as a file has it.
 *
 * @param line where it starts
 * @param letters in either case, with {@code -} or {@code .} for gaps
 */
record Sequence(String name, long line, StringBuilder letters) {
    /** Hands over each record of a FASTA or a3m file, and keeps none. */
    static void readFasta(InputFile file, Table lines, Consumer<Sequence> taker) {
        Sequence current = null;
        for (Row row = lines.next(); row != null; row = lines.next()) {
            String text = row.cell(0).replace("\0", ""); // MMseqs2 ends each alignment with a NUL
            if (text.startsWith(">")) {
                Optional.ofNullable(current).ifPresent(taker);
                current = new Sequence(text.substring(1).strip().split("\\s", 2)[0], row.line(), new StringBuilder());
            } else if (!text.startsWith(";") && !row.isComment()) {
                if (current == null) {
                    throw lines.error(row, "a FASTA file starts with a line such as >NAME");
                }
                current.append(text, file, row);
            }
        }
        if (current == null) {
            throw file.error("holds no sequence");
        }
        taker.accept(current);
    }

    void append(String text, InputFile file, Row row) {
        for (int i = 0; i < text.length(); i++) {
            char letter = text.charAt(i);
            if ((letter >= 'A' && letter <= 'Z')
                    || (letter >= 'a' && letter <= 'z')
                    || letter == '-'
                    || letter == '.') {
                letters.append(letter);
            } else if ("*~?".indexOf(letter) >= 0) {
                letters.append('-');
            } else if (" \t0123456789".indexOf(letter) < 0) {
                throw file.error(row.line(), InputException.quote(String.valueOf(letter)) + " is not a residue");
            }
        }
        if (letters.length() > Chain.MAX_RESIDUES) {
            throw file.error(row.line(), "a sequence may have at most " + Chain.MAX_RESIDUES + " residues and gaps");
        }
    }

    /** Returns it as a row of an {@link Msa}. In a3m, lower case and dots mark insertions, which have no column. */
    String row(boolean a3m) {
        StringBuilder row = new StringBuilder(letters.length());
        for (int i = 0; i < letters.length(); i++) {
            char letter = letters.charAt(i);
            if (!a3m || (letter < 'a' && letter != '.')) {
                row.append(letter == '.' ? '-' : Character.toUpperCase(letter));
            }
        }
        return row.toString();
    }
}
