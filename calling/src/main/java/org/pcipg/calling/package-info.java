/** What a caller can choose about calling: the method, its coefficients, and which complexes make the list. */
@NullMarked
package org.pcipg.calling;

import org.jspecify.annotations.NullMarked;
