/** Other species' curated complexes as evidence, through the likeness of sequences. */
package org.pcipg.calling.templates;
