package org.pcipg.internal.calling.evidence;

import org.pcipg.internal.base.parallel.Workers;
import org.pcipg.network.Network;

/**
 * The source that the network itself was made from. Such a network has clusters even if the source is noise, so rewiring it
 * would prove nothing: its decoys are made in the same way, from a scrambled source.
 */
public interface Origin extends Evidence {
    /** Returns the same with nothing to find in it. */
    Origin scrambled(long seed, Workers workers);

    /** Returns the network that it makes, in which every protein keeps its number. */
    Network network(Workers workers);
}
