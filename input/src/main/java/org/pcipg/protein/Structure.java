package org.pcipg.protein;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.pcipg.io.InputException;
import org.pcipg.io.Source;
import org.pcipg.io.files.InputFile;
import org.pcipg.io.files.Setting;
import org.pcipg.protein.structure.StructureReader;
import org.pcipg.protein.structure.Words;

/**
 * The protein chains in the first model of a PDB, mmCIF or BinaryCIF file.
 *
 * @param references by chain, the accessions and entry names that the file gives for it
 */
public record Structure(String name, List<Chain> chains, Map<String, List<String>> references, Source source) {
    /** The most that a structure file may hold, unpacked. A ribosome takes about 30 MB. */
    public static final int MAX_BYTES = 128 << 20;

    public static Structure read(Path path) {
        return InputFile.read(path, MAX_BYTES, StructureReader::read);
    }

    /**
     * Returns the protein's chain: the longest that the file's database references give to it, the only one, the
     * longest of several copies, or the one most like the sequence.
     *
     * @param isItsName whether a name is the protein's; an entry name such as {@code SEC13_YEAST} is also tried as {@code SEC13}
     * @param sequence the protein's, or empty if it is unknown
     */
    public Chain chainOf(Predicate<String> isItsName, String sequence) {

        return chains.stream()
                .filter(chain -> refers(chain, isItsName))
                .max(Comparator.comparingInt(Chain::length))
                .orElseGet(() -> bySequence(sequence));
    }

    /** Whether the file's database references give a chain one of a protein's names. */
    public boolean refers(Chain chain, Predicate<String> isItsName) {
        return references.getOrDefault(chain.id(), List.of()).stream()
                .anyMatch(reference -> isItsName.test(reference) || isItsName.test(reference.replaceFirst("_.*", "")));
    }

    private Chain bySequence(String sequence) {
        Chain longest = Collections.max(chains, Comparator.comparingInt(Chain::length));
        Words ofLongest = new Words(longest.sequence());
        if (chains.stream().allMatch(chain -> chain.equals(longest) || belongs(chain, ofLongest))) {
            return longest;
        }
        Words words = new Words(sequence);
        return chains.stream()
                .filter(chain -> belongs(chain, words))
                .max(Comparator.comparingLong(
                        chain -> words.startsIn(chain.sequence()).cardinality()))
                .orElseThrow(() -> new InputException(name + ": holds different proteins (chains "
                        + chains.stream().limit(12).map(Chain::id).collect(joining(", ")) + "), and "
                        + (sequence.isEmpty()
                                ? "it is unclear which is meant. Give its sequence with " + Setting.SEQUENCES
                                        + ", or its accession with " + Setting.IDENTIFIERS
                                : "none has the protein's sequence")));
    }

    private static boolean belongs(Chain chain, Words words) {
        return 2 * words.startsIn(chain.sequence()).cardinality() > Math.max(0, chain.length() - Words.LENGTH);
    }

    /** Returns the accession that the file gives for a chain. Entry names, which change and repeat, do not count. */
    public Optional<String> accession(Chain chain) {
        return references.getOrDefault(chain.id(), List.of()).stream()
                .filter(reference -> !reference.contains("_"))
                .findFirst();
    }
}
