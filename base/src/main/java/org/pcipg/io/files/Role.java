package org.pcipg.io.files;

import java.util.List;
import java.util.Locale;
import org.pcipg.io.InputException;

/** What a column may be for. The resource {@code headings.txt} lists the headings of each. */
public enum Role {
    PROTEIN,
    GENE,
    PEPTIDE,
    FRACTION,
    REPLICATE,
    CONDITION,
    AMOUNT,
    ASIDE,
    FLAG,
    CROSS_LINK,
    DATABASE,
    PARALOGY,
    IPTM,
    DOCKQ,
    NAME,
    FIRST_END,
    SECOND_END,
    PAIR,
    PARTNERS,
    BAIT,
    IDENTIFIER,
    ROW_NUMBER,
    ORGANISM,
    STRENGTH,
    CORRELATION,
    LOWER_IS_BETTER,
    RAW_COUNT,
    MEASURE,
    FOLD_CHANGE,
    P_VALUE,
    ADJUSTED_P,
    SIGNIFICANT,
    LOGARITHM,
    TEST,
    CONTRAST,
    CONTROL,
    BIT_SCORE,
    E_VALUE,
    HIT_QUERY,
    MEMBER_LIST,
    SEVERAL_PROTEINS,
    MEMBER,
    COMPLEX_NAME,
    CLUSTER,
    TITLE,
    NAMING,
    SYMBOL,
    SYNONYM,
    NO_NAME,
    ANNOTATED,
    TERM,
    QUALIFIER;

    private static final List<Role> NAMEABLE =
            List.of(PROTEIN, FRACTION, AMOUNT, REPLICATE, CONDITION, FOLD_CHANGE, P_VALUE, ADJUSTED_P, CONTRAST);

    /** Returns the role that a user may name so. */
    public static Role of(String word) {
        List<String> words = NAMEABLE.stream().map(Role::word).toList();
        if (!words.contains(word)) {
            throw new InputException(Setting.ROLES + " has no role " + InputException.quote(word) + ". The roles are "
                    + String.join(", ", words));
        }
        return NAMEABLE.get(words.indexOf(word));
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
