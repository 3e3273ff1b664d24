/** What changed in each complex between conditions, judged by the evidence for it and not by the two lists. */
@NullMarked
package org.pcipg.comparison;

import org.jspecify.annotations.NullMarked;
