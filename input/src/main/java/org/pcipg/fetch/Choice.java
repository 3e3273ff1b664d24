package org.pcipg.fetch;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.pcipg.io.Source;
import org.pcipg.io.files.Examples;
import org.pcipg.io.files.Tsv;
import org.pcipg.network.Names;
import org.pcipg.parallel.Workers;
import org.pcipg.protein.Chain;
import org.pcipg.protein.Chains;
import org.pcipg.protein.Structure;
import org.pcipg.protein.structure.Words;

/**
 * What stands for one protein of a network, and where it came from.
 *
 * @param accessions the entries that the name may stand for
 * @param origin one short line without tabs, such as {@code PDB 1ABC chain B for P12345}
 * @param coverage the share of the protein that has coordinates
 * @param file holds the structure or sequence
 */
public record Choice(
        String name,
        List<String> accessions,
        Kind kind,
        String origin,
        double coverage,
        Cached file,
        Supplier<Chain> reader) {
    /** From the most that can be known of a protein to the least. */
    public enum Kind {
        EXPERIMENTAL,
        PREDICTED,
        SEQUENCE,
        AMBIGUOUS,
        UNMATCHED
    }

    /**
     * How much of a protein a chain shows. Only residues with coordinates count, and only where they lie in a run of five
     * that the protein has too, so gaps, tags and fused partners need no alignment.
     *
     * @param ofProtein the share of the protein's residues that the chain has
     * @param ofChain the share of the chain's residues that are the protein's
     */
    record Coverage(double ofProtein, double ofChain) {
        static final double ENOUGH = 0.8;

        static Coverage of(String protein, String observed) {
            // The lesser count, or one repeat would cover all its copies.
            double shared = Math.min(new Words(observed).covered(protein), new Words(protein).covered(observed));
            return new Coverage(shared / protein.length(), shared / observed.length());
        }
    }

    /** For a name that stands for no entry, or for several. */
    static Choice unsettled(String name, List<String> accessions) {
        Kind kind = accessions.isEmpty() ? Kind.UNMATCHED : Kind.AMBIGUOUS;
        String origin = accessions.isEmpty() ? "unmatched" : "ambiguous: " + Examples.first(3, accessions);
        return new Choice(name, accessions, kind, origin, Double.NaN, Cached.NONE, () -> Chain.NONE);
    }

    static Choice sequence(String name, Entry entry) {
        String origin = "UniProt " + entry.accession() + " sequence";
        Chain chain = Chain.ofSequence(entry.sequence());
        return new Choice(name, List.of(entry.accession()), Kind.SEQUENCE, origin, 0, entry.file(), () -> chain);
    }

    /** Takes the file's chain that covers the entry best, if it does so well enough. */
    static Optional<Choice> structure(String name, Entry entry, Kind kind, Cached file, UnaryOperator<String> origin) {
        Supplier<List<Chain>> chains = () -> Structure.read(file.file()).chains();
        List<Choice> choices = new ArrayList<>();
        List<Chain> all = chains.get();
        for (Chain chain : all) {
            Coverage cover = Coverage.of(entry.sequence(), chain.sequence());
            int place = all.indexOf(chain);
            if (Math.min(cover.ofProtein, cover.ofChain) >= Coverage.ENOUGH) {
                String from = origin.apply(chain.id());
                Supplier<Chain> reader = () -> chains.get().get(place);
                choices.add(new Choice(name, List.of(entry.accession()), kind, from, cover.ofProtein(), file, reader));
            }
        }
        return choices.stream().max(Comparator.comparingDouble(Choice::coverage));
    }

    /** Returns the trace, read from the cache at each call, or only the sequence, or {@link Chain#NONE}. */
    public Chain chain() {
        return reader.get();
    }

    /** Returns a tab-separated table with a row for each choice. */
    public static String table(List<Choice> choices) {
        Tsv table =
                new Tsv("name", "accession", "kind", "origin", "coverage", "file", "url", "date", "release", "sha256");
        for (Choice c : choices) {
            Stream<Object> own = Stream.of(c.name, c.accessions, c.kind, c.origin, c.coverage);
            Stream<String> file =
                    Stream.of(c.file.file().toString(), c.file.url(), c.file.date(), c.file.release(), c.file.sha256());
            table.row(Stream.concat(own, file).toArray());
        }
        return table.toString();
    }

    /** Reads the chains of some of a network's proteins. The others get none. */
    public static Chains chains(List<Choice> choices, Names names, int threads) {
        Choice none = new Choice("", List.of(), Kind.UNMATCHED, "", Double.NaN, Cached.NONE, () -> Chain.NONE);
        Map<String, Choice> byName = choices.stream().collect(toMap(Choice::name, choice -> choice));
        List<Choice> ordered = names.list().stream()
                .map(name -> byName.getOrDefault(name, none))
                .toList();
        String checksums = choices.stream().map(choice -> choice.file.sha256()).collect(joining());
        try (Workers workers = new Workers(threads)) {
            return new Chains(
                    workers.map(names.size(), p -> ordered.get(p).chain()),
                    ordered.stream().map(Choice::origin).toList(),
                    List.of(new Source("structures", "fetched", Source.hash(checksums))));
        }
    }
}
