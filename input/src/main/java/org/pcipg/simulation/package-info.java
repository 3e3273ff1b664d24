/** Made-up interactomes and pull-downs with known complexes, for the demo, tests and benchmarks. */
package org.pcipg.simulation;
