package org.pcipg.protein.structure;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.pcipg.io.InputException;
import org.pcipg.io.files.Fasta;
import org.pcipg.io.files.InputFile;
import org.pcipg.network.Names;
import org.pcipg.network.pairs.Accessions;

/** The sequences that a FASTA file has for a network's proteins. */
public final class Sequences {
    private static final Pattern SEPARATORS = Pattern.compile("[\\s|]+");

    private final InputFile file;
    private final Names names;
    private final String[] sequences;

    /** How directly each protein's record named it: 0 by its first word, 1 by an alias. */
    private final int[] ranks;

    private String lastTitle = "";

    private Sequences(InputFile file, Names names) {
        this.file = file;
        this.names = names;
        sequences = new String[names.size()];
        Arrays.fill(sequences, "");
        ranks = new int[names.size()];
    }

    /** Returns a sequence for each protein, empty where the file has none. */
    public static List<String> read(InputFile file, Names names) {
        Sequences found = new Sequences(file, names);
        Fasta.read(file, found::keep);
        if (Arrays.stream(found.sequences).allMatch(String::isEmpty)) {
            throw names.mismatch(file.name(), found.lastTitle);
        }
        return List.of(found.sequences);
    }

    /** A record names its protein by its first word or else, as UniProt's do, by a part of that or by {@code GN=}. */
    private void keep(Fasta record) {
        String title = record.title();
        String sequence = record.residues();
        lastTitle = title;
        if (sequence.isEmpty()) {
            return;
        }
        String[] words = title.split("\\s+", -1);
        int protein = Math.max(names.find(title), names.find(words[0]));
        if (protein >= 0
                && (Accessions.inHeader(words[0]).isEmpty()
                        || names.get(protein).equalsIgnoreCase(words[0]))) {
            if (ranks[protein] == 0 && !sequences[protein].isEmpty() && !sequences[protein].equals(sequence)) {
                throw file.error(
                        record.line(), "a second, different sequence for " + InputException.quote(names.get(protein)));
            }
            sequences[protein] = sequence;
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
                    && (sequences[alias].isEmpty() || (ranks[alias] == 1 && better(sequence, sequences[alias])))) {
                sequences[alias] = sequence;
                ranks[alias] = 1;
            }
        }
    }

    private static boolean better(String sequence, String other) {
        return sequence.length() == other.length() ? sequence.compareTo(other) < 0 : sequence.length() > other.length();
    }
}
