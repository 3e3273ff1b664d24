package org.pcipg.calling;

/** A network with its evidence and its curated complexes, to fit {@link Coefficients} to. Only pcipg implements it. */
public interface CuratedNetwork {}
