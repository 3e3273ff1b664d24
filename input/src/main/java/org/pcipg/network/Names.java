package org.pcipg.network;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.pcipg.io.InputException;
import org.pcipg.io.files.Setting;
import org.pcipg.network.pairs.Accessions;
import org.pcipg.network.pairs.NameIndex;
import org.pcipg.parallel.Lazy;

/** A network's proteins, in the one order that does not depend on the input's. */
public final class Names {
    private final List<String> names;
    private final Lazy<Map<String, Integer>> exact = new Lazy<>(() -> index(List::of, name -> name));

    /** By upper-case name, or -1 where several proteins share it. */
    private final Lazy<Map<String, Integer>> folded = new Lazy<>(() -> index(List::of, Names::fold));

    /** The same by the parts of names that are UniProt's headers. */
    private final Lazy<Map<String, Integer>> parts = new Lazy<>(() -> index(Accessions::inHeader, Names::fold));

    private final List<Aliases> aliases;
    private final Map<String, Integer> byAlias = new HashMap<>();

    /**
     * What else a protein is called.
     *
     * @param identity see {@link Identifiers#identity}
     * @param gene its gene's name, or empty
     * @param others in upper case, the names that mean this protein and no other
     * @param shared in upper case, its names that other proteins have too, and that so find none
     */
    public record Aliases(String identity, String gene, List<String> others, List<String> shared) {
        public static final Aliases NONE = new Aliases("", "", List.of(), List.of());

        /** Adds what another source knows. Where both speak, this one counts. */
        public Aliases and(Aliases more) {
            Set<String> both = new LinkedHashSet<>(others);
            both.addAll(more.others);
            return new Aliases(
                    identity.isEmpty() ? more.identity : identity,
                    gene.isEmpty() ? more.gene : gene,
                    List.copyOf(both),
                    shared.isEmpty() ? more.shared : shared);
        }
    }

    Names(List<String> sorted, List<Aliases> aliases) {
        this.aliases = List.copyOf(aliases);
        names = List.copyOf(sorted);
        for (int i = 0; i < names.size(); i++) {
            int protein = i;
            aliases.get(i).others.forEach(other -> byAlias.putIfAbsent(other, protein));
        }
    }

    private Map<String, Integer> index(Function<String, List<String>> forms, UnaryOperator<String> key) {
        Map<String, Integer> index = new HashMap<>();
        for (int i = 0; i < names.size(); i++) {
            for (String form : forms.apply(names.get(i))) {
                index.merge(key.apply(form), i, (first, second) -> -1);
            }
        }
        return index;
    }

    /** Letter case counts last, so that the same network in another case numbers its proteins alike. */
    static Names sorted(Collection<String> names) {
        List<String> sorted = new ArrayList<>(names);
        sorted.replaceAll(name -> caseless(name) + "\0" + name);
        Collections.sort(sorted);
        sorted.replaceAll(keyed -> keyed.substring(keyed.indexOf(0) + 1));
        return new Names(sorted, Collections.nCopies(sorted.size(), Aliases.NONE));
    }

    /** What {@link String#CASE_INSENSITIVE_ORDER} compares, which it would work out again at each comparison. */
    private static String caseless(String name) {
        char[] key = name.toCharArray();
        for (int i = 0; i < key.length; i++) {
            key[i] = Character.toLowerCase(Character.toUpperCase(key[i]));
        }
        return new String(key);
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
        return aliases.stream().map(Aliases::identity).toList();
    }

    /** By protein, its other names. */
    public List<Aliases> aliases() {
        return aliases;
    }

    /** Returns the name of a protein's gene, or nothing if that is not known. */
    public String gene(int protein) {
        return aliases.get(protein).gene;
    }

    /** Returns the name of a protein's gene or, failing that, its own. */
    public String symbol(int protein) {
        return gene(protein).isEmpty() ? get(protein) : gene(protein);
    }

    /** Returns the {@link #symbol} of each protein, or nothing if none of them has a gene's name. */
    public List<String> genes(int... proteins) {
        boolean any = Arrays.stream(proteins).anyMatch(protein -> !gene(protein).isEmpty());
        return any ? Arrays.stream(proteins).mapToObj(this::symbol).toList() : List.of();
    }

    /** Returns a protein's name for a reader, such as {@code ABF1 (YKL112W)}. */
    public String label(int protein) {
        String name = get(protein);
        return symbol(protein).equalsIgnoreCase(name) ? name : gene(protein) + " (" + name + ")";
    }

    /** Returns the protein with this name, the only one with it in another letter case, the one that has it as an alias, or -1. A UniProt header meets its parts. */
    public int find(String name) {
        Integer protein = exact.get().get(name);
        if (protein == null) {
            protein = folded.get().get(fold(name));
        }
        if (protein == null && !byAlias.isEmpty()) {
            Stream<String> known = NameIndex.forms(name).filter(byAlias::containsKey);
            protein = known.findFirst().map(byAlias::get).orElse(null);
        }
        if (protein == null) {
            protein = parts.get().get(fold(name));
        }
        for (String part : protein == null ? Accessions.inHeader(name) : List.<String>of()) {
            if (find(part) >= 0) {
                return find(part);
            }
        }
        return protein == null ? -1 : protein;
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
