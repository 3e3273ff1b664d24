/** Binding sites from a chain's surface, or from its key residues. */
package org.pcipg.surface;
