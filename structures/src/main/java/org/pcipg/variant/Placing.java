package org.pcipg.variant;

/** What the mutated protein's embedding is made from, once the model is trained. */
public enum Placing {
    /** Its chain alone. Its measured edges are the same for both alleles, and would drown the difference. */
    CHAIN,

    /** Its chain and its measured edges, as in the paper. */
    NETWORK
}
