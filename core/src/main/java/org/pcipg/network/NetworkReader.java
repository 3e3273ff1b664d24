package org.pcipg.network;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Consumer;
import org.pcipg.io.Decimals;
import org.pcipg.io.InputException;
import org.pcipg.io.InputFile;
import org.pcipg.io.Row;
import org.pcipg.io.Table;

/** Reads a table of pairs into a {@link Network}. */
public final class NetworkReader {
    /** What to make of names in one network that differ only in letter case. */
    public enum LetterCase {
        /** Stop and ask: {@code Dl} and {@code dl} are two genes in the fly, and one in a sloppy table. */
        ASK,
        /** They are different proteins. */
        KEEP,
        /** They are one protein, named in upper case. */
        IGNORE
    }

    /** How to read. */
    public record Options(LetterCase letterCase) {
        public static final Options DEFAULT = new Options(LetterCase.ASK);
    }

    private final Table table;
    private final Options options;
    private final Network.Builder builder = Network.builder();
    private final Map<String, String> seen = new HashMap<>();
    private final Map<String, String> spellings = new HashMap<>();
    private int pairs;
    private int selfPairs;
    private int zeros;

    private NetworkReader(Table table, Options options) {
        this.table = table;
        this.options = options;
    }

    /** Reads a file, and tells {@code notes} in one line what it kept, merged and dropped. */
    public static Network read(Path path, Options options, Consumer<String> notes) {
        return InputFile.read(path, file -> {
            Table table = new Table(file);
            if (table.head().stream().allMatch(Row::isComment)) {
                throw file.error("the network is empty");
            }
            NetworkReader reader = new NetworkReader(table, options);
            EdgeColumns columns = EdgeColumns.of(table);
            for (Row row = table.next(); row != null; row = table.next()) {
                if (row.line() >= columns.firstLine() && !row.isComment()) {
                    reader.add(row, columns);
                }
            }
            if (reader.pairs == 0) {
                throw file.error("the network has no pair of two different proteins");
            }
            Network network = reader.builder.from(file.source("network")).build();
            notes.accept(file.name() + ": " + reader.summary(network, columns));
            return network;
        });
    }

    private void add(Row row, EdgeColumns columns) {
        if (row.size() < 2 || row.size() > columns.width()) {
            throw table.error(row, "expected " + columns.width() + " columns, and found " + row.size());
        }
        String a = protein(row, columns.first());
        String b = protein(row, columns.second());
        double strength = columns.strength() < 0 ? 1 : strength(row, columns.strength());
        if (a.equals(b)) {
            selfPairs++;
        } else if (strength == 0) {
            zeros++;
        } else {
            try {
                builder.add(a, b, strength);
            } catch (InputException e) {
                throw table.error(row, String.valueOf(e.getMessage()));
            }
            pairs++;
        }
    }

    private String protein(Row row, int column) {
        String known = seen.get(row.cell(column));
        if (known != null) {
            return known;
        }
        String name = table.name(row, column);
        if (name.matches("[01][.,]\\d+")) {
            throw table.error(row, InputException.quote(name) + " is a number, where a protein should be");
        }
        String other = spellings.putIfAbsent(Names.fold(name), name);
        if (other != null && options.letterCase == LetterCase.ASK) {
            throw table.error(
                    row,
                    InputException.quote(name) + " and " + InputException.quote(other)
                            + " differ only in letter case. Use --letter-case ignore if they are one protein,"
                            + " or --letter-case keep if they are two");
        }
        String used = options.letterCase == LetterCase.IGNORE ? Names.fold(name) : name;
        seen.put(name, used);
        return used;
    }

    private double strength(Row row, int column) {
        double strength = Decimals.parse(row.cell(column));
        if (!(strength >= 0 && strength <= 1)) {
            String found = row.cell(column).isEmpty() ? "missing" : InputException.quote(row.cell(column));
            throw table.error(row, "the strength is " + found + ", and must be a number from 0 to 1");
        }
        return strength;
    }

    private String summary(Network network, EdgeColumns columns) {
        StringJoiner line = new StringJoiner("; ");
        line.add(network.size() + " proteins, " + network.edgeCount() + " pairs"
                + (network.weighted() ? " with strengths" : " without strengths"));
        if (columns.firstLine() > 1) {
            line.add("data from line " + columns.firstLine());
        }
        if (pairs > network.edgeCount()) {
            line.add("repeated pairs merged: " + (pairs - network.edgeCount()));
        }
        if (selfPairs > 0) {
            line.add("self-pairs dropped: " + selfPairs);
        }
        if (zeros > 0) {
            line.add("pairs of strength 0 dropped: " + zeros);
        }
        return line.toString();
    }
}
