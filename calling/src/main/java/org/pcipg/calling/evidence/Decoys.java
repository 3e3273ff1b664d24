package org.pcipg.calling.evidence;

import org.pcipg.parallel.Workers;

/** Makes what a study would have given if there were no complexes. */
public interface Decoys {
    /** A study with nothing to find, and the evidence that goes with it. */
    Observations draw(long seed, Workers workers);
}
