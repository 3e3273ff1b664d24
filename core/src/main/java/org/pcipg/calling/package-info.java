/** From a trained model to a ranked list of complexes. */
@NullMarked
package org.pcipg.calling;

import org.jspecify.annotations.NullMarked;
