package org.pcipg.network;

import java.io.File;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcipg.io.Source;
import org.pcipg.io.files.Examples;
import org.pcipg.io.files.InputFile;
import org.pcipg.io.files.Table;
import org.pcipg.network.pairs.NameIndex;

/**
 * A table that says which names mean one protein. A row is a protein and each cell has names for it; rows with the same
 * first cell are joined. A name in a column of synonyms counts only if it is no protein's own name.
 */
public final class Identifiers {
    public static final Identifiers NONE = new Identifiers(null, new NameIndex());

    /** What {@link #identity} gives for a name that the table lacks. */
    public static final String UNMATCHED = "(unmatched)";

    /** What {@link #identity} gives for a name that several proteins have. */
    public static final String AMBIGUOUS = "(ambiguous)";

    /** A larger file is not held, but read again for the names that are needed. */
    private static final long LARGEST_HELD = 1 << 20;

    /** The file, if no part of it is held yet. */
    private final @Nullable Path large;

    final NameIndex index;

    private Identifiers(@Nullable Path large, NameIndex index) {
        this.large = large;
        this.index = index;
    }

    public static Identifiers read(Path path) {
        File file = path.toFile();
        return file.isFile() && file.length() > LARGEST_HELD
                ? new Identifiers(path, new NameIndex())
                : new Identifiers(null, InputFile.read(path, input -> NameIndex.of(input, new Table(input))));
    }

    /** Returns a table that knows at least the proteins with these names, under all their names. Of a large file it holds no more. */
    public Identifiers about(Collection<String> wanted) {
        return large == null ? this : new Identifiers(null, NameIndex.about(large, wanted));
    }

    /**
     * Returns the first cell of the name's row, {@link #UNMATCHED} or {@link #AMBIGUOUS}. For many names, ask the table
     * that {@link #about} returns.
     */
    public String identity(String name) {
        return about(List.of(name)).index.identity(name);
    }

    /** Returns the gene name of each of these that has one. */
    public Map<String, String> genes(List<String> names) {
        NameIndex part = about(names).index;
        Map<String, String> genes = new HashMap<>();
        names.forEach(name -> genes.put(name, part.aliases(name).gene()));
        genes.values().removeIf(String::isEmpty);
        return genes;
    }

    /** Whether an identity names one protein. */
    public static boolean isOne(String identity) {
        return !identity.equals(UNMATCHED) && !identity.equals(AMBIGUOUS);
    }

    public boolean isEmpty() {
        return large == null && sources().isEmpty();
    }

    /** Returns a renaming under which the names of one protein become the first of them. */
    UnaryOperator<String> merging(Stream<String> names) {
        Map<String, String> first = new HashMap<>();
        names.filter(name -> isOne(identity(name))).forEach(name -> first.putIfAbsent(identity(name), name));
        return name -> first.getOrDefault(identity(name), name);
    }

    /** Says how many of the names are unmatched and ambiguous, and lists up to {@code most} of each. */
    public String report(Collection<String> names, int most) {
        return report(
                List.copyOf(names), names.stream().map(about(names)::identity).toList(), most);
    }

    /** The same for a network that was read with identifiers. */
    public static String report(Names names, int most) {
        return report(names.list(), names.identities(), most);
    }

    private static String report(List<String> names, List<String> identities, int most) {
        StringJoiner report = new StringJoiner("; ");
        for (String kind : List.of(UNMATCHED, AMBIGUOUS)) {
            IntStream places = IntStream.range(0, names.size()).filter(i -> kind.equals(identities.get(i)));
            List<String> some = places.mapToObj(names::get).toList();
            report.add(some.size() + " " + kind.replaceAll("[()]", "")
                    + (some.isEmpty() ? "" : " (" + Examples.first(most, some) + ")"));
        }
        return report.toString();
    }

    public List<Source> sources() {
        return index.sources();
    }
}
