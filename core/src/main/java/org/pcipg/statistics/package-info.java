/** Tests and summaries that several analyses share. */
@NullMarked
package org.pcipg.statistics;

import org.jspecify.annotations.NullMarked;
