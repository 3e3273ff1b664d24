/** The report on a run. */
@NullMarked
package org.pcipg.report;

import org.jspecify.annotations.NullMarked;
