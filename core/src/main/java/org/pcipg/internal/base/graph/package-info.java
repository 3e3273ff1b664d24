/** The one graph type, shared by interaction networks and residue contact maps. */
package org.pcipg.internal.base.graph;
