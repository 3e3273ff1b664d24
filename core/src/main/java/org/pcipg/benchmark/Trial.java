package org.pcipg.benchmark;

import java.util.Map;
import java.util.function.Supplier;

/**
 * One prediction and its scores.
 *
 * @param seed 0 for what has no seed, such as a rival's list
 * @param inputs all else that decides the result, so that a stored one is reused only for the same
 */
record Trial(String network, String condition, int seed, Object inputs, Supplier<Map<String, Double>> measure) {}
