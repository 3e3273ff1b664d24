/** The command line: a class per verb, and no science. */
@NullMarked
package org.pcipg.cli;

import org.jspecify.annotations.NullMarked;
