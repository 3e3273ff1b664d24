/** A run's settings and results, and the folder that keeps them. */
@NullMarked
package org.pcipg.run;

import org.jspecify.annotations.NullMarked;
