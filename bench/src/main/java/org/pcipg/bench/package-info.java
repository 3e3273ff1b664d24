/** Measurements of speed and accuracy. */
@NullMarked
package org.pcipg.bench;

import org.jspecify.annotations.NullMarked;
