/** Finds protein complexes in an interaction network. Start at {@link org.pcipg.Pcipg}. */
@NullMarked
package org.pcipg;

import org.jspecify.annotations.NullMarked;
