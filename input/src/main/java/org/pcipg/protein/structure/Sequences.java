package org.pcipg.protein.structure;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.io.InputException;
import org.pcipg.io.files.Fasta;
import org.pcipg.io.files.InputFile;
import org.pcipg.network.Names;
import org.pcipg.network.pairs.Accessions;

/** The sequences that a FASTA file has for a network's proteins. */
public final class Sequences {
    private static final Pattern SEPARATORS = Pattern.compile("[\\s|]+");

    /** Of isoforms and fragments under one gene the longest stands, whatever their order. */
    private static final BinaryOperator<String> LONGEST =
            BinaryOperator.maxBy(Comparator.comparingInt(String::length).thenComparing(Comparator.reverseOrder()));

    private Sequences() {}

    /**
     * Returns a sequence for each protein, empty where the file has none. A record names its protein by its first word
     * or else, as UniProt's do, by a part of that or by {@code GN=}.
     */
    public static List<String> read(InputFile file, Names names) {
        Map<Integer, String> named = new HashMap<>();
        Map<Integer, String> found = new HashMap<>();
        String[] lastTitle = {""};
        Fasta.read(file, record -> {
            lastTitle[0] = record.title();
            String sequence = record.residues();
            String[] words = record.title().split("\\s+", -1);
            int protein = Math.max(names.find(record.title()), names.find(words[0]));
            if (protein < 0
                    || !(Accessions.inHeader(words[0]).isEmpty()
                            || names.get(protein).equalsIgnoreCase(words[0]))) {
                Stream<String> genes = Stream.of(words).filter(word -> word.startsWith("GN="));
                Stream.concat(SEPARATORS.splitAsStream(words[0]), genes.map(word -> word.substring(3)))
                        .forEach(alias -> found.merge(names.find(alias), sequence, LONGEST));
            } else if (!sequence.isEmpty() && !sequence.equals(named.computeIfAbsent(protein, first -> sequence))) {
                throw file.error(
                        record.line(), "a second, different sequence for " + InputException.quote(names.get(protein)));
            }
        });
        found.putAll(named);
        List<String> sequences = IntStream.range(0, names.size())
                .mapToObj(protein -> found.getOrDefault(protein, ""))
                .toList();
        if (sequences.stream().allMatch(String::isEmpty)) {
            throw names.mismatch(file.name(), lastTitle[0]);
        }
        return sequences;
    }
}
