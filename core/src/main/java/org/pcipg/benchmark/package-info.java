/** The paper's experiments, rerun over several seeds and resumably. */
@NullMarked
package org.pcipg.benchmark;

import org.jspecify.annotations.NullMarked;
