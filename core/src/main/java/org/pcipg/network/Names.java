package org.pcipg.network;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.pcipg.internal.base.io.Setting;
import org.pcipg.internal.input.pairs.Accessions;
import org.pcipg.io.InputException;

/** A network's proteins, in the one order that does not depend on the input's. */
public final class Names {
    /** Letter case counts last, so that the same network in another case numbers its proteins alike. */
    static final Comparator<String> ORDER = String.CASE_INSENSITIVE_ORDER.thenComparing(Comparator.naturalOrder());

    private final List<String> names;
    private final Map<String, Integer> exact = new HashMap<>();

    /** By upper-case name, or -1 where several proteins share it. */
    private final Map<String, Integer> folded = new HashMap<>();

    /** By the upper-case parts of names that are UniProt's headers, or -1 where several proteins share one. */
    private final Map<String, Integer> parts = new HashMap<>();

    private final Identifiers identifiers;
    private final List<String> identities;
    private final Map<String, Integer> byIdentity = new HashMap<>();

    Names(List<String> sorted) {
        this(sorted, Identifiers.NONE, Collections.nCopies(sorted.size(), ""));
    }

    Names(List<String> sorted, Identifiers identifiers, List<String> identities) {
        this.identifiers = identifiers;
        this.identities = List.copyOf(identities);
        names = List.copyOf(sorted);
        for (int i = 0; i < names.size(); i++) {
            exact.put(names.get(i), i);
            if (!identifiers.isEmpty() && Identifiers.isOne(identities.get(i))) {
                byIdentity.put(identities.get(i), i);
            }
            folded.merge(fold(names.get(i)), i, (first, second) -> -1);
            for (String part : Accessions.inHeader(names.get(i))) {
                parts.merge(fold(part), i, (first, second) -> -1);
            }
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

    /** What a table of identifiers made of each name: see {@link Identifiers#identity}. Empty without one. */
    public List<String> identities() {
        return identities;
    }

    /** Returns the protein with this name, the only one with it in another letter case, the one that the identifiers give, or -1. A UniProt header meets its parts. */
    public int find(String name) {
        Integer protein = exact.get(name);
        if (protein == null) {
            protein = folded.get(fold(name));
        }
        if (protein == null && !byIdentity.isEmpty()) {
            protein = byIdentity.get(identifiers.identity(name));
        }
        if (protein == null && !parts.isEmpty()) {
            protein = parts.get(fold(name));
        }
        if (protein != null) {
            return protein;
        }
        for (String part : Accessions.inHeader(name)) {
            if (find(part) >= 0) {
                return find(part);
            }
        }
        return -1;
    }

    /** Whether two sets of names share under a hundredth of the smaller, as names of different kinds do. */
    public static boolean shareTooFew(long shared, long some, long others) {
        return 100 * shared < Math.min(some, others);
    }

    /** The error for a file that was meant to describe these proteins and names others. */
    public InputException mismatch(Object file, String example) {
        return new InputException(file + ": almost none of its names are in the network. It has "
                + InputException.quote(example) + ", where the network has " + InputException.quote(get(size() / 2))
                + ". A table given with " + Setting.IDENTIFIERS + " can join different kinds of name");
    }
}
