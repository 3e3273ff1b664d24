package org.pcipg.fetch;

import java.util.Comparator;
import java.util.Optional;
import java.util.function.Function;
import org.pcipg.protein.Chain;
import org.pcipg.protein.Structure;

/**
 * What was found for a UniProt entry.
 *
 * @param chainId the chain's name in the file, if that is a structure
 * @param coverage the share of the protein that has coordinates
 */
record Finding(Choice.Kind kind, String origin, Entry entry, Cached file, String chainId, double coverage) {
    static Finding sequence(Entry entry) {
        String origin = "UniProt " + entry.accession() + " sequence";
        return new Finding(Choice.Kind.SEQUENCE, origin, entry, entry.file(), "", 0);
    }

    /** Returns the file's chain that covers the entry best, if it does so well enough. */
    static Optional<Finding> structure(Choice.Kind kind, Entry entry, Cached file, Function<Chain, String> origin) {
        return Structure.read(file.file()).chains().stream()
                .flatMap(chain -> Optional.of(Coverage.of(entry.sequence(), chain.sequence()))
                        .filter(Coverage::isEnough)
                        .map(cover ->
                                new Finding(kind, origin.apply(chain), entry, file, chain.id(), cover.ofProtein()))
                        .stream())
                .max(Comparator.comparingDouble(Finding::coverage));
    }

    Chain chain() {
        if (kind == Choice.Kind.SEQUENCE) {
            return Chain.ofSequence(entry.sequence());
        }
        return Structure.read(file.file()).chains().stream()
                .filter(chain -> chain.id().equals(chainId))
                .findFirst()
                .orElseThrow();
    }
}
