package org.pcipg.network;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcipg.io.Source;
import org.pcipg.io.files.InputFile;
import org.pcipg.io.files.Table;
import org.pcipg.network.pairs.NameIndex;

/**
 * A table that says which names mean one protein. A row is a protein and each cell has names for it; rows with the same
 * first cell are joined. A name in a column of synonyms counts only if it is no protein's own name.
 */
public final class Identifiers {
    public static final Identifiers NONE = new Identifiers(null, new NameIndex(), List.of(), 0, "");

    /** What {@link #identity} gives for a name that the table lacks. */
    public static final String UNMATCHED = "(unmatched)";

    /** What {@link #identity} gives for a name that several proteins have. */
    public static final String AMBIGUOUS = "(ambiguous)";

    /** A larger file is not held, but read again for the names that are needed. */
    private static final long LARGEST_HELD = 1 << 20;

    /** The file, if no part of it is held yet. */
    private final @Nullable Path large;

    private final NameIndex index;
    private final List<Source> sources;
    private final long proteins;
    private final String example;

    private Identifiers(@Nullable Path large, NameIndex index, List<Source> sources, long proteins, String example) {
        this.large = large;
        this.index = index;
        this.sources = sources;
        this.proteins = proteins;
        this.example = example;
    }

    public static Identifiers read(Path path) {
        File file = path.toFile();
        return file.isFile() && file.length() > LARGEST_HELD
                ? new Identifiers(path, new NameIndex(), List.of(), 0, "")
                : InputFile.read(path, Identifiers::read);
    }

    private static Identifiers read(InputFile file) throws IOException {
        NameIndex index = new NameIndex();
        Source source = index.addAll(file, new Table(file));
        return new Identifiers(null, index, List.of(source), index.proteinCount(), index.example());
    }

    /**
     * Returns a table that knows at least the proteins with these names, under all their names. Of a large file it
     * holds no more. The first pass finds the proteins, and the next ones their other rows and whoever shares a name.
     */
    public Identifiers about(Collection<String> wanted) {
        if (large == null) {
            return this;
        }
        Set<String> forms = wanted.stream().flatMap(NameIndex::forms).collect(Collectors.toSet());
        Set<String> found = new HashSet<>();
        NameIndex part = new NameIndex();
        long[] rows = {0};
        String[] last = {""};
        Source source = scan(large, (protein, names) -> {
            rows[0]++;
            last[0] = protein;
            if (names.stream().anyMatch(name -> forms.contains(name.text()))) {
                found.add(protein);
                part.add(protein, names, name -> true);
            }
        });
        for (int pass = 0, known = 0; pass < 2 && part.size() > known; pass++) {
            known = part.size();
            scan(
                    large,
                    (protein, names) -> part.add(protein, names, found.contains(protein) ? name -> true : part::has));
        }
        return new Identifiers(null, part, List.of(source), rows[0], last[0]);
    }

    private static Source scan(Path path, BiConsumer<String, List<NameIndex.Name>> taker) {
        return InputFile.read(path, file -> NameIndex.scan(file, new Table(file), taker));
    }

    /**
     * Returns the first cell of the name's row, {@link #UNMATCHED} or {@link #AMBIGUOUS}. For many names, ask the table
     * that {@link #about} returns.
     */
    public String identity(String name) {
        return about(List.of(name)).index.identity(name);
    }

    /** Returns the other names of each of these. A large table must first be cut down by {@link #about}. */
    List<Names.Aliases> aliases(List<String> names) {
        return index.aliases(names);
    }

    /** Returns the gene name of each of these that has one. */
    public Map<String, String> genes(List<String> names) {
        List<Names.Aliases> aliases = about(names).aliases(names);
        Map<String, String> genes = new HashMap<>();
        for (int i = 0; i < names.size(); i++) {
            genes.put(names.get(i), aliases.get(i).gene());
        }
        genes.values().removeIf(String::isEmpty);
        return genes;
    }

    /** Whether an identity names one protein. */
    public static boolean isOne(String identity) {
        return !identity.equals(UNMATCHED) && !identity.equals(AMBIGUOUS);
    }

    public boolean isEmpty() {
        return large == null && sources.isEmpty();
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
        return Stream.of(UNMATCHED, AMBIGUOUS)
                .map(kind -> {
                    List<String> some = IntStream.range(0, names.size())
                            .filter(i -> identities.get(i).equals(kind))
                            .mapToObj(names::get)
                            .toList();
                    return some.size() + " " + kind.replaceAll("[()]", "")
                            + (some.isEmpty()
                                    ? ""
                                    : some.stream()
                                            .limit(most)
                                            .collect(joining(", ", " (", some.size() > most ? ", ...)" : ")")));
                })
                .collect(joining("; "));
    }

    public List<Source> sources() {
        return List.copyOf(sources);
    }

    public long proteinCount() {
        return proteins;
    }

    String example() {
        return example;
    }
}
