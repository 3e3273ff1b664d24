/** How conserved the key residues are, from alignments that are given or built (§4.10.2). */
@NullMarked
package org.pcipg.conservation;

import org.jspecify.annotations.NullMarked;
