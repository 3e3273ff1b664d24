/**
 * From a network and a trained model to a ranked list of complexes, in four stages: {@link org.pcipg.calling.Evidence}
 * for each edge, candidates, their confidence, and {@link org.pcipg.calling.Selection}.
 */
@NullMarked
package org.pcipg.calling;

import org.jspecify.annotations.NullMarked;
