package org.pcipg.network;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
        Stream<String> titles = IntStream.rangeClosed(1, complexes.size()).mapToObj(i -> "complex " + i);
        return new ComplexList(name, titles.toList(), complexes, List.of());
    }

    /** Makes a list from sets of a network's protein numbers. */
    public static ComplexList of(String name, List<int[]> sets, Names names) {
        return of(name, sets.stream().map(names::of).map(ComplexList::ordered).toList());
    }

    private static Set<String> ordered(List<String> members) {
        return new LinkedHashSet<>(members);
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
        List<String> titles = new ArrayList<>();
        List<Set<String>> complexes = new ArrayList<>();
        List<Source> sources = new ArrayList<>();
        for (ComplexList list : lists) {
            list.titles.forEach(title ->
                    titles.add(Titles.isName(title) || lists.size() == 1 ? title : title + " of " + list.sourceName()));
            complexes.addAll(list.complexes);
            sources.addAll(list.sources);
        }
        return new ComplexList(
                lists.stream().map(ComplexList::name).collect(joining(", ")), titles, complexes, sources);
    }

    /** Returns the list with the network's own name for each member that it has. */
    public ComplexList inTermsOf(Names names) {
        return renamed(names, names.list());
    }

    /**
     * Finds the members in a network. Letter case is forgiven, but in a list that is otherwise spelt as the network is, a capitalised
     * name is meant: CORUM's human complexes have a few mouse subunits, and Haus4 is not HAUS4.
     */
    private Map<String, Integer> proteins(Names names) {
        Map<String, Integer> proteins = new HashMap<>();
        complexes.forEach(members -> members.forEach(member -> proteins.computeIfAbsent(member, names::find)));
        proteins.values().removeIf(protein -> protein < 0);
        List<String> otherCase = new ArrayList<>(proteins.keySet());
        UnaryOperator<String> own = member -> names.get(requireNonNull(proteins.get(member)));
        otherCase.removeIf(member -> member.equals(own.apply(member)) || !member.equalsIgnoreCase(own.apply(member)));
        if (10 * otherCase.size() < proteins.size()) {
            otherCase.stream()
                    .filter(member -> member.matches("\\p{Lu}\\p{Ll}.*"))
                    .forEach(proteins::remove);
        }
        return proteins;
    }

    private ComplexList renamed(Names names, List<String> replacements) {
        Map<String, String> renaming = new HashMap<>();
        proteins(names).forEach((member, protein) -> renaming.put(member, replacements.get(protein)));
        UnaryOperator<Set<String>> renamed = members -> ordered(
                members.stream().map(one -> renaming.getOrDefault(one, one)).toList());
        return new ComplexList(name, titles, complexes.stream().map(renamed).toList(), sources);
    }

    /**
     * Returns the complexes as ascending protein numbers. Names that the network lacks are numbered from its size up.
     *
     * @throws org.pcipg.io.InputException if the list names other things than the network does
     */
    public List<int[]> numbered(Names names) {
        Map<String, Integer> proteins = proteins(names);
        Map<String, Integer> strangers = new LinkedHashMap<>();
        List<int[]> numbered = new ArrayList<>();
        for (Set<String> members : complexes) {
            Set<Integer> set = new TreeSet<>();
            for (String member : members) {
                Map<String, Integer> numbers = proteins.containsKey(member) ? proteins : strangers;
                set.add(numbers.computeIfAbsent(member, stranger -> names.size() + strangers.size()));
            }
            numbered.add(set.stream().mapToInt(p -> p).toArray());
        }
        if (Names.shareTooFew(new HashSet<>(proteins.values()).size(), names.size(), strangers.size())) {
            throw names.mismatch(name, strangers.keySet().iterator().next());
        }
        return numbered;
    }

    /** Returns the complexes as {@link #numbered}, cut to the network. */
    public List<int[]> within(Names names) {
        UnaryOperator<int[]> cut =
                set -> Arrays.stream(set).filter(p -> p < names.size()).toArray();
        return numbered(names).stream().map(cut).toList();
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
