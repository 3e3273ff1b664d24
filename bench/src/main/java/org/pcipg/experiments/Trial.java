package org.pcipg.experiments;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.pcipg.io.Source;

/** One prediction and its scores. The seed is 0 for a rival's list, and the settings and inputs are all else that decides it. */
record Trial(String condition, int seed, String settings, List<Source> inputs, Supplier<Map<String, Double>> measure) {}
