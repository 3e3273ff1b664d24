/** Which known complexes each bait of a pull-down experiment brought down. */
@NullMarked
package org.pcipg.baits;

import org.jspecify.annotations.NullMarked;
