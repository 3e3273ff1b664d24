package org.pcipg.network;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.pcipg.io.Source;
import org.pcipg.network.complexes.ComplexFile;
import org.pcipg.network.complexes.Titles;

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

    /** Makes a list from sets of a network's protein numbers. */
    public static ComplexList of(String name, List<int[]> sets, Names names) {
        return of(
                name,
                sets.stream()
                        .<Set<String>>map(set -> new LinkedHashSet<>(names.of(set)))
                        .toList());
    }

    /** Reads a list in any format that {@link ComplexFile} knows. */
    public static ComplexList read(Path path) {
        return ComplexFile.read(path, null).described();
    }

    /** Reads a list. If it has several organisms or kinds of name, those that suit the network are taken. */
    public static ComplexList read(Path path, Network network) {
        return ComplexFile.read(path, network).described();
    }

    /** The same, and tells {@code notes} if the result looks misread. */
    public static ComplexList read(Path path, Network network, Consumer<String> notes) {
        ComplexFile file = ComplexFile.read(path, network);
        file.warnings().forEach(warning -> notes.accept("Warning: " + warning));
        return file.described();
    }

    /** Joins lists. A title that only numbers its complex gains the name of its file. */
    public static ComplexList union(List<ComplexList> lists) {
        return lists.size() == 1
                ? lists.get(0)
                : new ComplexList(
                        lists.stream().map(ComplexList::name).collect(joining(", ")),
                        lists.stream()
                                .flatMap(list -> list.titles.stream()
                                        .map(title ->
                                                Titles.isName(title) ? title : title + " of " + list.sourceName()))
                                .toList(),
                        lists.stream().flatMap(list -> list.complexes.stream()).toList(),
                        lists.stream().flatMap(list -> list.sources.stream()).toList());
    }

    /** Returns the list with the network's own name for each member that it has. */
    public ComplexList inTermsOf(Names names) {
        return renamed(names, names.list());
    }

    /**
     * Letter case is forgiven, with one exception. In a list that is otherwise spelt as the network is, a capitalised
     * name is meant: CORUM's human complexes have a few mouse subunits, and Haus4 is not HAUS4.
     */
    private ToIntFunction<String> finder(Names names) {
        Map<String, Integer> proteins = new HashMap<>();
        List<String> otherCase = new ArrayList<>();
        int shared = 0;
        for (Set<String> members : complexes) {
            for (String member : members) {
                if (!proteins.containsKey(member)) {
                    int protein = names.find(member);
                    proteins.put(member, protein);
                    shared += protein >= 0 ? 1 : 0;
                    if (protein >= 0
                            && !names.get(protein).equals(member)
                            && names.get(protein).equalsIgnoreCase(member)) {
                        otherCase.add(member);
                    }
                }
            }
        }
        if (10 * otherCase.size() < shared) {
            otherCase.stream()
                    .filter(member -> member.matches("\\p{Lu}\\p{Ll}.*"))
                    .forEach(member -> proteins.put(member, -1));
        }
        return member -> proteins.getOrDefault(member, -1);
    }

    private ComplexList renamed(Names names, List<String> replacements) {
        ToIntFunction<String> finder = finder(names);
        UnaryOperator<String> renaming =
                member -> finder.applyAsInt(member) < 0 ? member : replacements.get(finder.applyAsInt(member));
        return new ComplexList(
                name,
                titles,
                complexes.stream()
                        .<Set<String>>map(members -> new LinkedHashSet<>(
                                members.stream().map(renaming).toList()))
                        .toList(),
                sources);
    }

    /**
     * Returns the complexes as ascending protein numbers. Names that the network lacks are numbered from its size up.
     *
     * @throws org.pcipg.io.InputException if the list names other things than the network does
     */
    public List<int[]> numbered(Names names) {
        Map<String, Integer> strangers = new LinkedHashMap<>();
        ToIntFunction<String> finder = finder(names);
        BitSet shared = new BitSet();
        List<int[]> numbered = new ArrayList<>();
        for (Set<String> members : complexes) {
            Set<Integer> numbers = new TreeSet<>();
            for (String member : members) {
                int protein = finder.applyAsInt(member);
                if (protein >= 0) {
                    shared.set(protein);
                }
                numbers.add(
                        protein >= 0
                                ? protein
                                : strangers.computeIfAbsent(member, m -> names.size() + strangers.size()));
            }
            int[] set = new int[numbers.size()];
            int place = 0;
            for (int number : numbers) {
                set[place++] = number;
            }
            numbered.add(set);
        }
        if (Names.shareTooFew(shared.cardinality(), names.size(), strangers.size())) {
            throw names.mismatch(name, strangers.keySet().iterator().next());
        }
        return numbered;
    }

    /** Returns the complexes as {@link #numbered}, cut to the network. */
    public List<int[]> within(Names names) {
        return numbered(names).stream()
                .map(set -> Arrays.stream(set)
                        .filter(protein -> protein < names.size())
                        .toArray())
                .toList();
    }

    /** The name of its file without the folders, which is what a result may record. */
    public String sourceName() {
        return sources.isEmpty() ? name : sources.get(0).name();
    }

    /** Returns the same complexes with the network's names dealt out afresh: what chance would predict. */
    public ComplexList shuffled(Names names, long seed) {
        List<String> dealt = new ArrayList<>(names.list());
        Collections.shuffle(dealt, new Random(seed));
        return renamed(names, dealt);
    }
}
