/** What calling looks at: the pairs that carry a signal, their decoys, and the sources of evidence about them. */
@NullMarked
package org.pcipg.calling.evidence;

import org.jspecify.annotations.NullMarked;
