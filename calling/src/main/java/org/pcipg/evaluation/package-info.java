/** Scoring predicted complexes against curated ones. */
@NullMarked
package org.pcipg.evaluation;

import org.jspecify.annotations.NullMarked;
