/** Interaction networks and lists of complexes. */
@NullMarked
package org.pcipg.network;

import org.jspecify.annotations.NullMarked;
