package org.pcipg.fetch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.pcipg.io.Source;
import org.pcipg.io.files.Tsv;
import org.pcipg.network.Names;
import org.pcipg.parallel.Workers;
import org.pcipg.protein.Chain;
import org.pcipg.protein.Chains;

/**
 * What stands for one protein of a network, and where it came from.
 *
 * @param finding null for a name that stands for no entry, or for several
 */
public record Choice(
        String name, List<String> accessions, @Nullable Finding finding) {
    /** From the most that can be known of a protein to the least. */
    public enum Kind {
        EXPERIMENTAL,
        PREDICTED,
        SEQUENCE,
        AMBIGUOUS,
        UNMATCHED
    }

    Choice(String name, Finding finding) {
        this(name, List.of(finding.entry().accession()), finding);
    }

    public Kind kind() {
        if (finding != null) {
            return finding.kind();
        }
        return accessions.isEmpty() ? Kind.UNMATCHED : Kind.AMBIGUOUS;
    }

    /** Returns the trace, read from the cache at each call, or only the sequence, or {@link Chain#NONE}. */
    public Chain chain() {
        return finding == null ? Chain.NONE : finding.chain();
    }

    /** One short line without tabs, such as {@code PDB 1ABC chain B for P12345}. */
    public String origin() {
        if (finding != null) {
            return finding.origin();
        }
        String some = String.join(", ", accessions.subList(0, Math.min(3, accessions.size())));
        return accessions.isEmpty() ? "unmatched" : "ambiguous: " + some + (accessions.size() > 3 ? ", ..." : "");
    }

    /** The file that holds the structure or sequence. */
    public Optional<Cached> file() {
        return Optional.ofNullable(finding).map(Finding::file);
    }

    /** Returns a tab-separated table with a row for each choice. */
    public static String table(List<Choice> choices) {
        Tsv table =
                new Tsv("name", "accession", "kind", "origin", "coverage", "file", "url", "date", "release", "sha256");
        for (Choice choice : choices) {
            Cached file = choice.file().orElse(new Cached(Path.of(""), "", "", "", ""));
            table.row(
                    choice.name,
                    String.join(" ", choice.accessions),
                    choice.kind(),
                    choice.origin(),
                    choice.finding == null ? Double.NaN : choice.finding.coverage(),
                    file.file().toString(),
                    file.url(),
                    file.date(),
                    file.release(),
                    file.sha256());
        }
        return table.toString();
    }

    /** Reads the chains of some of a network's proteins. The others get none. */
    public static Chains chains(List<Choice> choices, Names names, int threads) {
        Map<String, Choice> byName = choices.stream().collect(Collectors.toMap(Choice::name, choice -> choice));
        List<Optional<Choice>> ordered = names.list().stream()
                .map(name -> Optional.ofNullable(byName.get(name)))
                .toList();
        MessageDigest digest = Source.digest();
        choices.forEach(choice ->
                choice.file().ifPresent(file -> digest.update(file.sha256().getBytes(UTF_8))));
        try (Workers workers = new Workers(threads)) {
            return new Chains(
                    workers.map(
                            names.size(), p -> ordered.get(p).map(Choice::chain).orElse(Chain.NONE)),
                    ordered.stream()
                            .map(choice -> choice.map(Choice::origin).orElse(""))
                            .toList(),
                    List.of(new Source("structures", "fetched", Source.hex(digest))));
        }
    }
}
