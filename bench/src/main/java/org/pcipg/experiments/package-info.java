/** The benchmark harness: data, measures and tables, and the paper's experiments on them. {@code bench/run} builds on it too. */
@NullMarked
package org.pcipg.experiments;

import org.jspecify.annotations.NullMarked;
