/** Interaction networks and lists of complexes, and their readers. */
@NullMarked
package org.pcipg.network;

import org.jspecify.annotations.NullMarked;
