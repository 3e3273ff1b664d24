package org.pcipg.fetch;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.pcipg.network.Names;
import org.pcipg.network.pairs.Accessions;

/**
 * A protein's name as UniProt should be asked for it.
 *
 * @param key the name in upper case, without a database's prefix, a version or an isoform's suffix
 * @param isoform a suffix such as {@code -2}, or empty
 * @param databases those that the name may belong to, as UniProt's mapping service calls them
 */
record Identifier(String key, String isoform, List<String> databases) {
    static final String ACCESSIONS = "UniProtKB_AC-ID";
    static final String GENES = "Gene_Name";

    /** PSI-MI's and SGD's prefixes, and the taxon with which STRING starts its names. */
    private static final Pattern PREFIX = Pattern.compile("^(UNIPROTKB:|ENSEMBL:|SGD:|\\d{3,}\\.(?=[A-Z]))");

    /** By the form of a name that is no accession or symbol, its database. */
    private static final Map<String, String> DATABASES = Map.of(
            "ENS[A-Z]*G\\d{11}", "Ensembl",
            "ENS[A-Z]*T\\d{11}", "Ensembl_Transcript",
            "ENS[A-Z]*P\\d{11}", "Ensembl_Protein",
            "\\d+", "GeneID",
            "S\\d{9}", "SGD");

    static Identifier of(String name) {
        String accession = Accessions.inHeader(name).stream().findFirst().orElse(name);
        String key = PREFIX.matcher(Names.fold(accession)).replaceFirst("");
        String stem = key.replaceFirst("[-.]\\d+$", "");
        if (Accessions.isOne(stem)) {
            String suffix = key.substring(stem.length());
            // Symbols such as P2RY12 and B3GAT1 have the form of an accession.
            return suffix.isEmpty()
                    ? new Identifier(key, "", List.of(ACCESSIONS, GENES))
                    : new Identifier(stem, suffix.startsWith("-") ? suffix : "", List.of(ACCESSIONS));
        }
        String bare = stem.matches("ENS[A-Z]*[GTP]\\d{11}") ? stem : key;
        String form =
                DATABASES.keySet().stream().filter(bare::matches).findFirst().orElse("");
        boolean entryName = key.matches("[A-Z\\d]{1,10}_[A-Z\\d]{3,5}");
        return new Identifier(
                bare, "", entryName ? List.of(ACCESSIONS, GENES) : List.of(DATABASES.getOrDefault(form, GENES)));
    }

    /** Whether an organism's list of entries may have it. */
    boolean mayBeListed() {
        return databases.contains(GENES) || databases.contains(ACCESSIONS);
    }

    /** The mapping service splits its list at commas and spaces. */
    boolean canBeSubmitted() {
        return key.matches("[!-~&&[^,]]{1,100}");
    }
}
