/** What calling looks at: the pairs that carry a signal, their decoys, and the sources of evidence about them. */
package org.pcipg.calling.evidence;
