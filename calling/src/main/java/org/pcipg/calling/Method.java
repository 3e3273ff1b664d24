package org.pcipg.calling;

/** Where candidates come from, and how they are selected. */
public enum Method {
    /** Cohesive sets as seeds, their members from a fitted membership matrix, and an error rate from decoys. */
    COHESION,
    /** The top Q of every membership column, kept if dense (§4.1, §4.17). */
    TOP_Q,
    /** The proteins above a cut-off in every membership column, merged where they overlap (Algorithm 1). */
    MEMBERSHIPS
}
