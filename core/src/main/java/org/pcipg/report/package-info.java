/** Pages that work offline. Java gathers the data, and the scripts among this package's resources draw it. */
@NullMarked
package org.pcipg.report;

import org.jspecify.annotations.NullMarked;
