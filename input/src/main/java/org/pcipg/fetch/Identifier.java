package org.pcipg.fetch;

import java.util.List;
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

    static Identifier of(String name) {
        String key = PREFIX.matcher(Names.fold(
                        Accessions.inHeader(name).stream().findFirst().orElse(name)))
                .replaceFirst("");
        String stem = key.replaceFirst("[-.]\\d+$", "");
        if (Accessions.isOne(stem)) {
            String suffix = key.substring(stem.length());
            // Symbols such as P2RY12 and B3GAT1 have the form of an accession.
            return suffix.isEmpty()
                    ? new Identifier(key, "", List.of(ACCESSIONS, GENES))
                    : new Identifier(stem, suffix.startsWith("-") ? suffix : "", List.of(ACCESSIONS));
        }
        if (stem.matches("ENS[A-Z]*[GTP]\\d{11}")) {
            String database =
                    switch (stem.charAt(stem.length() - 12)) {
                        case 'T' -> "Ensembl_Transcript";
                        case 'P' -> "Ensembl_Protein";
                        default -> "Ensembl";
                    };
            return new Identifier(stem, "", List.of(database));
        }
        return new Identifier(key, "", databases(key));
    }

    private static List<String> databases(String key) {
        if (key.matches("\\d+")) {
            return List.of("GeneID");
        }
        if (key.matches("S\\d{9}")) {
            return List.of("SGD");
        }
        return key.matches("[A-Z\\d]{1,10}_[A-Z\\d]{3,5}") ? List.of(ACCESSIONS, GENES) : List.of(GENES);
    }

    /** The mapping service splits its list at commas and spaces. */
    boolean canBeSubmitted() {
        return key.matches("[!-~&&[^,]]{1,100}");
    }
}
