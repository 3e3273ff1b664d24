/** Proteins as chains of residues, with or without a structure (§4.3). */
@NullMarked
package org.pcipg.protein;

import org.jspecify.annotations.NullMarked;
