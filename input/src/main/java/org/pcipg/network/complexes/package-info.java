/** The readers of lists of complexes, and how such lists overlap. */
package org.pcipg.network.complexes;
