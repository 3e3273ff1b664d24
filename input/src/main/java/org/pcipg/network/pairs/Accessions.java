package org.pcipg.network.pairs;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** UniProt's and NCBI's names for a protein. */
public final class Accessions {
    public static final String FORM = "[OPQ]\\d[A-Z\\d]{3}\\d|[A-NR-Z]\\d(?:[A-Z][A-Z\\d]{2}\\d){1,2}";

    private static final Pattern ACCESSION = Pattern.compile(FORM);
    private static final Pattern ISOFORM = Pattern.compile("(" + FORM + ")-(?:\\d+|PRO_\\d+)");
    private static final Pattern HEADER =
            Pattern.compile("(?i)>?(?:sp|tr)\\|([\\w-]+)\\|(([A-Z\\d]+)_[A-Z\\d]+)( .*)?");

    private static final Pattern GENBANK =
            Pattern.compile("(?i)^(?:gi\\|\\d+\\|)?(?:gb|ref|emb|dbj|sp|pir|prf)\\|([\\w.]+)\\|?$");

    private Accessions() {}

    /** Returns the accession in a name such as {@code gi|5000|gb|AAA100.1|}, and any other name as it is. */
    public static String inGenBankName(String name) {
        return name.indexOf('|') < 0 ? name : GENBANK.matcher(name).replaceFirst("$1");
    }

    public static boolean isOne(String name) {
        return ACCESSION.matcher(name).matches();
    }

    /**
     * Returns the accession, entry name and mnemonic of a FASTA header such as {@code sp|O15144|ARPC2_HUMAN}, or nothing
     * for any other name.
     */
    public static List<String> inHeader(String name) {
        Matcher header = name.indexOf('|') < 0 ? null : HEADER.matcher(name);
        if (header == null || !header.matches()) {
            return List.of();
        }
        // An unreviewed entry's mnemonic is its accession.
        return header.group(3).equals(header.group(1))
                ? List.of(header.group(1), header.group(2))
                : List.of(header.group(1), header.group(2), header.group(3));
    }

    /** Returns a name and then what is {@link #inHeader}. */
    static Stream<String> withParts(String name) {
        return Stream.concat(Stream.of(name), inHeader(name).stream());
    }

    /** Returns the accession of an isoform or a cleaved chain, such as {@code P12345-2}, and any other name as it is. */
    public static String withoutIsoform(String name) {
        Matcher isoform = ISOFORM.matcher(name);
        return isoform.matches() ? isoform.group(1) : name;
    }
}
