package org.pcipg.protein;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcipg.io.InputException;
import org.pcipg.io.InputFile;
import org.pcipg.io.Row;
import org.pcipg.io.Table;
import org.pcipg.network.Names;

/** The sequences that a FASTA file has for a network's proteins. */
final class Fasta {
    private static final Pattern SEPARATORS = Pattern.compile("[\\s|]+");

    private final InputFile file;
    private final Names names;
    private final String[] sequences;

    /** How directly each protein's record named it: 0 by its first word, 1 by an alias. */
    private final int[] ranks;

    private Fasta(InputFile file, Names names) {
        this.file = file;
        this.names = names;
        sequences = new String[names.size()];
        Arrays.fill(sequences, "");
        ranks = new int[names.size()];
    }

    /** Returns a sequence for each protein, empty where the file has none. */
    static List<String> read(InputFile file, Names names) {
        Fasta fasta = new Fasta(file, names);
        Table lines = Table.ofLines(file);
        Row header = null;
        StringBuilder sequence = new StringBuilder();
        for (Row row = lines.next(); row != null; row = lines.next()) {
            if (row.cell(0).startsWith(">")) {
                fasta.keep(header, sequence);
                header = row;
                sequence.setLength(0);
            } else if (!row.cell(0).startsWith(";") && !row.isComment()) {
                if (header == null) {
                    throw lines.error(row, "a FASTA file starts with a line such as >NAME");
                }
                fasta.append(row, sequence);
            }
        }
        if (header == null) {
            throw file.error("holds no sequence");
        }
        fasta.keep(header, sequence);
        if (Arrays.stream(fasta.sequences).allMatch(String::isEmpty)) {
            throw names.mismatch(file.name(), header.cell(0).substring(1));
        }
        return List.of(fasta.sequences);
    }

    private void append(Row row, StringBuilder sequence) {
        String line = row.cell(0);
        for (int i = 0; i < line.length(); i++) {
            char letter = Character.toUpperCase(line.charAt(i));
            if (letter >= 'A' && letter <= 'Z') {
                sequence.append(letter);
            } else if ("*-. \t0123456789".indexOf(letter) < 0) {
                throw file.error(
                        row.line(), InputException.quote(String.valueOf(line.charAt(i))) + " is not a residue");
            }
        }
        if (sequence.length() > Chain.MAX_RESIDUES) {
            throw file.error(row.line(), "a sequence may have at most " + Chain.MAX_RESIDUES + " residues");
        }
    }

    /** A record names its protein by its first word or else, as UniProt's do, by a part of that or by {@code GN=}. */
    private void keep(@Nullable Row header, CharSequence sequence) {
        if (header == null || sequence.isEmpty()) {
            return;
        }
        String title = header.cell(0).substring(1).strip();
        String[] words = title.split("\\s+", -1);
        int protein = Math.max(names.find(title), names.find(words[0]));
        if (protein >= 0) {
            if (ranks[protein] == 0 && !sequences[protein].isEmpty() && !sequences[protein].contentEquals(sequence)) {
                throw file.error(
                        header.line(), "a second, different sequence for " + InputException.quote(names.get(protein)));
            }
            sequences[protein] = sequence.toString();
            ranks[protein] = 0;
            return;
        }
        Stream<String> genes =
                Arrays.stream(words).filter(word -> word.startsWith("GN=")).map(word -> word.substring(3));
        for (int alias : Stream.concat(SEPARATORS.splitAsStream(words[0]), genes)
                .mapToInt(names::find)
                .toArray()) {
            // Of isoforms and fragments under one gene the longest stands, whatever their order.
            if (alias >= 0
                    && (sequences[alias].isEmpty()
                            || (ranks[alias] == 1 && better(sequence.toString(), sequences[alias])))) {
                sequences[alias] = sequence.toString();
                ranks[alias] = 1;
            }
        }
    }

    private static boolean better(String sequence, String other) {
        return sequence.length() == other.length() ? sequence.compareTo(other) < 0 : sequence.length() > other.length();
    }
}
