package org.pcipg.network;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.pcipg.io.InputException;

/** A network's proteins, in the one order that does not depend on the input's. */
public final class Names {
    /** Letter case counts last, so that the same network in another case numbers its proteins alike. */
    static final Comparator<String> ORDER = String.CASE_INSENSITIVE_ORDER.thenComparing(Comparator.naturalOrder());

    private final List<String> names;
    private final Map<String, Integer> exact = new HashMap<>();

    /** By upper-case name, or -1 where several proteins share it. */
    private final Map<String, Integer> folded = new HashMap<>();

    Names(List<String> sorted) {
        names = List.copyOf(sorted);
        for (int i = 0; i < names.size(); i++) {
            exact.put(names.get(i), i);
            folded.merge(fold(names.get(i)), i, (first, second) -> -1);
        }
    }

    /** Returns the form in which names that differ only in letter case are equal. */
    public static String fold(String name) {
        return name.toUpperCase(Locale.ROOT);
    }

    public int size() {
        return names.size();
    }

    public String get(int protein) {
        return names.get(protein);
    }

    public List<String> list() {
        return names;
    }

    public List<String> of(int[] proteins) {
        return Arrays.stream(proteins).mapToObj(names::get).toList();
    }

    /** Returns the protein with this name, or else the only one with it in another letter case, or else -1. */
    public int find(String name) {
        Integer protein = exact.get(name);
        return protein != null ? protein : folded.getOrDefault(fold(name), -1);
    }

    /** The error for a file that was meant to describe these proteins and names others. */
    public InputException mismatch(Object file, String example) {
        return new InputException(file + ": almost none of its names are in the network. It has "
                + InputException.quote(example) + ", where the network has " + InputException.quote(get(size() / 2)));
    }
}
