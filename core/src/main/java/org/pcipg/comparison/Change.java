package org.pcipg.comparison;



/** What became of a complex or a subunit, from the baseline to another condition. */
public enum Change {
    /** Its pairs are in the baseline, and too few of them are in the other condition. */
    LOST,
    /** The reverse. */
    GAINED,
    /** The complex is in both, and it lost or gained a subunit, or came apart. */
    REWIRED,
    /** Both conditions show it. */
    SHARED,
    /** One condition shows little of it, but chance could do that. */
    UNCLEAR,
    /** One condition lacks its proteins or its baits, and could not have shown it. */
    NOT_MEASURED;

    

    /** Whether it is a discovery, to which the false-discovery rate applies. */
    public boolean differs() {
        return this == LOST || this == GAINED || this == REWIRED;
    }
}
