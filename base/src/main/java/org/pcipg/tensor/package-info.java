/** The precision of training. */
@NullMarked
package org.pcipg.tensor;

import org.jspecify.annotations.NullMarked;
