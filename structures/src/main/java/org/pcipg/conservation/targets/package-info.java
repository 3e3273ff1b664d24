/** The chains that were chosen for an analysis of residues, with their key residues. */
package org.pcipg.conservation.targets;
