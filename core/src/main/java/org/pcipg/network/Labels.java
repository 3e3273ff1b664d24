package org.pcipg.network;

import java.util.Set;
import java.util.regex.Pattern;
import org.pcipg.io.Row;

/** What mass spectrometry and spreadsheets do to the names of proteins. */
final class Labels {
    private static final Pattern ARTEFACT =
            Pattern.compile("(?i)(CON__|REV__|contam_|contaminant_|Cont_|DECOY_|rev_(sp|tr)\\|).*");
    private static final Set<String> PLACEHOLDERS =
            Set.of("NA", "N/A", "n/a", "<NA>", "NaN", "NULL", "null", "None", "-");
    private static final String MONTH = "(jan|feb|mar|m[aä]rz?|mrz|apr|sep|sept|oct|okt|nov|dec|dez)";
    private static final Pattern DATE = Pattern.compile("(?i)\\d{1,2}[-./ ]+" + MONTH + "([-./ ]+\\d{2,4})?|" + MONTH
            + "[-/ ]\\d{2}|\\d{1,4}[-./]\\d{1,2}[-./]\\d{1,4}( .*)?");
    private static final String TAG =
            "(bait|[nc]?-?(ter|term|tag|tap)|e?[gy]fp|mcherry|(3x)?flag|ha|v5|strep|bira\\*?|bioid2?|(mini)?turbo(id)?|apex2?|halo|wt|r(ep)?\\d+)";
    private static final Pattern TAGS = Pattern.compile("(?i)^(" + TAG + "[-_. ])+|([-_. ]" + TAG + ")+$");

    private Labels() {}

    /** Whether a search engine marked this as a contaminant or a decoy. */
    static boolean isArtefact(String label) {
        return label.indexOf('_') > 0 && ARTEFACT.matcher(label).matches();
    }

    /** Whether this is what a spreadsheet, R or Python writes where a look-up failed. */
    static boolean isPlaceholder(String label) {
        return PLACEHOLDERS.contains(label) || Row.isErrorValue(label);
    }

    /** The first protein of a group such as {@code P1;P2}, which is the one with most evidence. */
    static String leading(String label) {
        int end = label.indexOf(';');
        return end > 0 ? label.substring(0, end).strip() : label;
    }

    static boolean isDate(String label) {
        return DATE.matcher(label).matches();
    }

    /** A bait's label without its tags and replicate number. */
    static String untagged(String label) {
        return TAGS.matcher(label).replaceAll("");
    }
}
