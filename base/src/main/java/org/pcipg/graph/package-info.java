/** The one graph type, shared by interaction networks and residue contact maps. */
@NullMarked
package org.pcipg.graph;

import org.jspecify.annotations.NullMarked;
