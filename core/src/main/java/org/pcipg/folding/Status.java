package org.pcipg.folding;

import java.util.Locale;

/** Where a complex stands. */
public enum Status {
    /** Its scores have been read. */
    FOLDED,
    /** Its job has been written. */
    READY,
    TOO_LARGE,
    NO_SEQUENCE,
    /** A member's only sequence is that of a structure with unresolved residues. */
    INCOMPLETE_SEQUENCE;

    /** As the table has it. */
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    static Status of(String label) {
        return valueOf(label.toUpperCase(Locale.ROOT).replace(' ', '_'));
    }
}
