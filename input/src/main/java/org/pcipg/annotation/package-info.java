/** The Gene Ontology, and what it says of a network's proteins. */
@NullMarked
package org.pcipg.annotation;

import org.jspecify.annotations.NullMarked;
