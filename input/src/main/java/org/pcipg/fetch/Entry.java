package org.pcipg.fetch;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.pcipg.network.Names;
import org.pcipg.network.pairs.Accessions;

/**
 * A protein in UniProt.
 *
 * @param gene its first gene's symbol, or empty
 * @param names its genes' symbols and systematic names, in upper case
 * @param synonyms their other names, in upper case
 * @param file where the sequence was read
 */
record Entry(
        String accession,
        boolean reviewed,
        String taxon,
        String gene,
        List<String> names,
        List<String> synonyms,
        String sequence,
        Cached file) {
    /** The columns to ask for, in the order in which {@link #of} reads them. */
    static final String FIELDS = "accession,reviewed,organism_id,gene_primary,gene_oln,gene_synonym,gene_orf,sequence";

    static final int COLUMNS = 8;

    /** Reads a row. An entry that was deleted or merged is still listed, without its sequence, and gives nothing. */
    static Optional<Entry> of(List<String> cells, Cached file) {
        if (cells.size() != COLUMNS
                || !Accessions.isOne(cells.get(0))
                || !cells.get(7).matches("[A-Z]+")) {
            return Optional.empty();
        }
        boolean reviewed = cells.get(1).equals("reviewed");
        String gene = cells.get(3).replaceFirst("[;\\s].*", "");
        List<String> names = words(cells.get(3) + " " + cells.get(4));
        List<String> synonyms = words(cells.get(5) + " " + cells.get(6));
        return Optional.of(new Entry(cells.get(0), reviewed, cells.get(2), gene, names, synonyms, cells.get(7), file));
    }

    Stream<String> spellings() {
        return Stream.of(List.of(accession), names, synonyms).flatMap(List::stream);
    }

    boolean belongsTo(Organism organism) {
        return taxon.equals(String.valueOf(organism.taxon()));
    }

    /** The accession without an isoform's suffix. */
    String canonical() {
        return accession.replaceFirst("-.*", "");
    }

    /** Returns the isoform, which is this entry itself if it is the canonical one. */
    Entry isoform(String suffix, String residues, Cached from) {
        return residues.equals(sequence)
                ? this
                : new Entry(accession + suffix, reviewed, taxon, gene, names, synonyms, residues, from);
    }

    private static List<String> words(String cell) {
        return Stream.of(Names.fold(cell).split("[;\\s]+", -1))
                .filter(word -> !word.isEmpty())
                .toList();
    }
}
