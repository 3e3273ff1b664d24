/** Made-up interactomes and pull-downs with known complexes, for the demo, tests and benchmarks. */
@NullMarked
package org.pcipg.simulation;

import org.jspecify.annotations.NullMarked;
