/**
 * A reverse-mode tape over the few coarse operations that the model needs. {@link org.pcipg.tensor.Backend} lists them;
 * each has a class with its forward and backward passes side by side.
 */
@NullMarked
package org.pcipg.tensor;

import org.jspecify.annotations.NullMarked;
