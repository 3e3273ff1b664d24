/** What the predicted complexes do: their coherence in the Gene Ontology (§4.13), and their enriched terms. */
@NullMarked
package org.pcipg.function;

import org.jspecify.annotations.NullMarked;
