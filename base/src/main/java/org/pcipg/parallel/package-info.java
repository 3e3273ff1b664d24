/** Parallel loops whose results do not depend on the number of threads, and their cancellation. */
@NullMarked
package org.pcipg.parallel;

import org.jspecify.annotations.NullMarked;
