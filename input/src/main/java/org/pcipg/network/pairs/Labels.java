package org.pcipg.network.pairs;

import java.util.regex.Pattern;

/** What mass spectrometry and spreadsheets do to the names of proteins. */
public final class Labels {
    /** Upper-case {@code REV_} needs more after it, as viruses have a protein of that name. */
    private static final Pattern ARTEFACT = Pattern.compile(
            "(?i)(?:(?:sp|tr)\\|)?(?:CON__|REV__|(?:contam|contaminant|Cont|reversed?|random|shuffled?|XXX)_|DECOY[-_:]"
                    + "|(?-i:cRAP[-_\\d]|rev_)|(?:REV|RAN|CON)_(?:(?:sp|tr)\\||(?:" + Accessions.FORM + ")\\b)).*");

    private static final String MONTH = "(jan|feb|mar|m[aä]rz?|mrz|apr|sep|sept|oct|okt|nov|dec|dez)";
    private static final Pattern DATE = Pattern.compile("(?i)\\d{1,2}[-./ ]+" + MONTH + "([-./ ]+\\d{2,4})?|" + MONTH
            + "[-/ ]\\d{2}|\\d{1,4}[-./]\\d{1,2}[-./]\\d{1,4}( .*)?");

    /** Either half of a pair that Python printed, such as {@code ('A', 'B')}. */
    private static final Pattern HALF_OF_TUPLE = Pattern.compile("[(\\[]'([^']+)'|'([^']+)'[)\\]]");

    /** The file of a run, or a spectrum's title such as {@code run.901.901.3}. */
    private static final Pattern SPECTRUM =
            Pattern.compile("(?i).+(\\.(dta|raw|mgf|mzx?ml|wiff)|(\\.\\d+)\\3\\.\\d)\\b.*");

    private Labels() {}

    static boolean isSpectrum(String label) {
        return SPECTRUM.matcher(label).matches();
    }

    /** Whether a search engine marked this as a contaminant or a decoy. */
    public static boolean isArtefact(String label) {
        boolean prefixed =
                label.indexOf('_') > 0 || label.startsWith("cRAP") || label.regionMatches(true, 0, "decoy", 0, 5);
        return prefixed && ARTEFACT.matcher(label).matches();
    }

    /**
     * The first protein of a group such as {@code P1;P2}, which is the one with most evidence. A UniProt header loses
     * its description.
     */
    public static String leading(String label) {
        if (label.indexOf('\'') >= 0 && HALF_OF_TUPLE.matcher(label).matches()) {
            return leading(HALF_OF_TUPLE.matcher(label).replaceFirst("$1$2"));
        }
        for (String name : label.indexOf(';') < 0 ? new String[] {label} : label.split(";", -1)) {
            String first = name.strip();
            if (!first.isEmpty()) {
                return Accessions.inHeader(first).isEmpty() ? first : first.replaceAll("^>| .*", "");
            }
        }
        return "";
    }

    static boolean isDate(String label) {
        boolean digitFirst = label.compareTo(":") < 0;
        boolean markThirdLast = label.length() >= 6 && label.charAt(label.length() - 3) < '0';
        return (digitFirst || markThirdLast) && DATE.matcher(label).matches();
    }
}
