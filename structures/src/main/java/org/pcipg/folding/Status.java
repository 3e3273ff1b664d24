package org.pcipg.folding;

/** Where a job stands. */
public enum Status {
    /** Its scores have been read. */
    FOLDED,
    /** Its job has been written. */
    READY,
    TOO_LARGE,
    NO_SEQUENCE,
    /** A member's only sequence is that of a structure with unresolved residues. */
    INCOMPLETE_SEQUENCE
}
