/** A run's results in other programs' formats, and the map of its complexes. */
@NullMarked
package org.pcipg.export;

import org.jspecify.annotations.NullMarked;
