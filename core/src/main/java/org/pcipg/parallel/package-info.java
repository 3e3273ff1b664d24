/** Parallel loops whose results do not depend on the number of threads. */
@NullMarked
package org.pcipg.parallel;

import org.jspecify.annotations.NullMarked;
