/** Proteins as chains of residues: structure and sequence readers, contact graphs and descriptors (§4.3–4.4). */
@NullMarked
package org.pcipg.protein;

import org.jspecify.annotations.NullMarked;
