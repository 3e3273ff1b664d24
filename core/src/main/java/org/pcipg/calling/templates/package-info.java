/** Other species' curated complexes as evidence, through the likeness of sequences. */
@NullMarked
package org.pcipg.calling.templates;

import org.jspecify.annotations.NullMarked;
