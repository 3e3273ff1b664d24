package org.pcipg.conservation.alignment;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.io.InputException;
import org.pcipg.io.files.Fasta;
import org.pcipg.io.files.InputFile;
import org.pcipg.io.files.Row;
import org.pcipg.io.files.Setting;
import org.pcipg.io.files.Table;

/** Reads a3m, aligned FASTA, Clustal and Stockholm, and tells them apart by their content. */
public final class MsaReader {
    public static final int MAX_BYTES = 1 << 30;

    private static final Pattern BLOCKS =
            Pattern.compile("(?i)(#\\s*STOCKHOLM|CLUSTAL|MUSCLE|PROBCONS|MSAPROBS|Kalign)\\b.*");

    /** The records in which HH-suite keeps what is not a sequence. */
    private static final Pattern ANNOTATION = Pattern.compile("(ss|sa|aa)_(pred|conf|dssp)|.*_consensus");

    /** ColabFold's first line: the lengths of the chains, and how many copies each has. */
    private static final Pattern CHAINS = Pattern.compile("#([1-9]\\d{0,5}(?:,[1-9]\\d{0,5}){1,99})\\s+[\\d,]+");

    private static final Pattern MARKS = Pattern.compile("[*:.\\s]+");

    private MsaReader() {}

    public static Msa read(InputFile file) {
        return read(file, Table.ofLines(file));
    }

    /** Returns the file's alignment, or one for each chain where ColabFold has joined several. */
    static List<Msa> chains(InputFile file) {
        Table lines = Table.ofLines(file);
        Matcher joined =
                CHAINS.matcher(lines.head().isEmpty() ? "" : lines.head().get(0).cell(0));
        Msa msa = read(file, lines);
        if (!joined.matches()) {
            return List.of(msa);
        }
        int[] lengths = Stream.of(joined.group(1).split(",", -1))
                .mapToInt(Integer::parseInt)
                .toArray();
        if (IntStream.of(lengths).sum() != msa.rows().get(0).length()) {
            throw file.error(
                    1,
                    "the chains' lengths do not add up to the "
                            + msa.rows().get(0).length() + " columns");
        }
        List<Msa> chains = new ArrayList<>();
        for (int c = 0, from = 0; c < lengths.length; from += lengths[c++]) {
            chains.add(msa.part(from, from + lengths[c]));
        }
        return chains;
    }

    private static Msa read(InputFile file, Table lines) {
        Row first = lines.head().stream()
                .filter(row -> row.cell(0).startsWith(">")
                        || BLOCKS.matcher(row.cell(0)).matches())
                .findFirst()
                .orElseThrow(() -> file.error("not an alignment in a3m, FASTA, Clustal or Stockholm format"));
        lines.head().stream().filter(row -> row.line() < first.line()).forEach(title -> lines.next());
        List<Fasta> sequences = new ArrayList<>();
        boolean fasta = first.cell(0).startsWith(">");
        if (fasta) {
            Fasta.read(file, lines, sequences::add);
            sequences.removeIf(sequence -> ANNOTATION.matcher(sequence.name()).matches());
        } else {
            lines.next();
            sequences.addAll(blocks(file, lines));
        }
        if (sequences.isEmpty()) {
            throw file.error("holds no sequence");
        }
        boolean ragged =
                sequences.stream().map(s -> s.letters().length()).distinct().count() > 1;
        List<String> rows = sequences.stream().map(s -> s.row(fasta && ragged)).toList();
        for (int r = 0; r < rows.size(); r++) {
            if (rows.get(r).length() != rows.get(0).length() || rows.get(r).isEmpty()) {
                throw file.error(
                        sequences.get(r).line(),
                        InputException.quote(sequences.get(r).name()) + " has "
                                + rows.get(r).length()
                                + " columns and the first sequence "
                                + rows.get(0).length()
                                + ", so the file is cut short or not aligned. Unaligned sequences go with "
                                + Setting.DATABASE);
            }
        }
        return new Msa(sequences.stream().map(Fasta::name).toList(), rows);
    }

    /** Programs cut long names short, so a name may come twice in a block. Its turn in the block tells them apart. */
    private static Collection<Fasta> blocks(InputFile file, Table lines) {
        Map<String, Fasta> sequences = new LinkedHashMap<>();
        Map<String, Integer> turns = new HashMap<>();
        long previous = 0;
        for (Row row = lines.next(); row != null && !row.cell(0).equals("//"); row = lines.next()) {
            long line = row.line();
            if (row.isComment() || MARKS.matcher(row.cell(0)).matches()) {
                continue;
            }
            String[] parts = row.cell(0).split("\\s+", 2);
            if (parts.length < 2) {
                throw lines.error(row, "expected a name and then its residues");
            }
            if (line > previous + 1 && turns.containsKey(parts[0])) {
                turns.clear();
            }
            previous = line;
            sequences
                    .computeIfAbsent(
                            parts[0] + " " + turns.merge(parts[0], 1, Integer::sum),
                            key -> new Fasta(parts[0], line, new StringBuilder()))
                    .append(parts[1], file, row);
        }
        return sequences.values();
    }
}
