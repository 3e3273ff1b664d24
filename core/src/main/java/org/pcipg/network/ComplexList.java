package org.pcipg.network;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.pcipg.io.InputException;
import org.pcipg.io.InputFile;
import org.pcipg.io.Row;
import org.pcipg.io.Source;
import org.pcipg.io.Table;

/**
 * Complexes by their members' names: another tool's output, or a curated reference.
 *
 * @param name for messages
 * @param titles what each complex is called
 */
public record ComplexList(String name, List<String> titles, List<Set<String>> complexes, List<Source> sources) {
    public ComplexList {
        titles = List.copyOf(titles);
        complexes = List.copyOf(complexes);
    }

    /** Makes a list whose complexes are called by their places in it. */
    public static ComplexList of(String name, List<Set<String>> complexes) {
        return new ComplexList(
                name,
                IntStream.rangeClosed(1, complexes.size())
                        .mapToObj(i -> "complex " + i)
                        .toList(),
                complexes,
                List.of());
    }

    /** Reads one complex a line. */
    public static ComplexList read(Path path) {
        return InputFile.read(path, file -> {
            Table table = new Table(file);
            List<Set<String>> complexes = new ArrayList<>();
            List<String> titles = new ArrayList<>();
            for (Row row = table.next(); row != null; row = table.next()) {
                if (row.isComment()) {
                    continue;
                }
                Set<String> members = new LinkedHashSet<>();
                for (int column = 0; column < row.size(); column++) {
                    if (!row.cell(column).isEmpty()) {
                        members.add(table.name(row, column));
                    }
                }
                complexes.add(Collections.unmodifiableSet(members));
                titles.add("line " + row.line());
            }
            return new ComplexList(file.name(), titles, complexes, List.of(file.source("complexes")));
        });
    }

    /**
     * Returns the complexes as ascending protein numbers. Names that the network lacks are numbered from its size up.
     *
     * @throws InputException if the list names other things than the network does
     */
    public List<int[]> numbered(Names names) {
        Map<String, Integer> strangers = new LinkedHashMap<>();
        BitSet shared = new BitSet();
        List<int[]> numbered = new ArrayList<>();
        for (Set<String> members : complexes) {
            IntStream.Builder numbers = IntStream.builder();
            for (String member : members) {
                int protein = names.find(member);
                if (protein >= 0) {
                    shared.set(protein);
                }
                numbers.add(
                        protein >= 0
                                ? protein
                                : strangers.computeIfAbsent(member, m -> names.size() + strangers.size()));
            }
            numbered.add(numbers.build().sorted().distinct().toArray());
        }
        if (100L * shared.cardinality() < Math.min(names.size(), strangers.size())) {
            throw names.mismatch(name, strangers.keySet().iterator().next());
        }
        return numbered;
    }

    /** Returns the same complexes with the network's names dealt out afresh: what chance would predict. */
    public ComplexList shuffled(Names names, long seed) {
        List<String> dealt = new ArrayList<>(names.list());
        Collections.shuffle(dealt, new Random(seed));
        UnaryOperator<String> rename = member -> names.find(member) < 0 ? member : dealt.get(names.find(member));
        return of(
                name,
                complexes.stream()
                        .map(members -> members.stream().map(rename).collect(Collectors.toSet()))
                        .toList());
    }
}
