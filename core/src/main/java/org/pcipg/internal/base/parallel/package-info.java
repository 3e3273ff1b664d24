/** Parallel loops whose results do not depend on the number of threads, and their cancellation. */
package org.pcipg.internal.base.parallel;
