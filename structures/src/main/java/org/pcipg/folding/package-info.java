/** Jobs for structure predictors, and their confidence read back (§2.5). */
@NullMarked
package org.pcipg.folding;

import org.jspecify.annotations.NullMarked;
