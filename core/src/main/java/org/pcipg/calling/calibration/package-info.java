/** Fitting the coefficients of calling to curated complexes, and testing them on complexes that they have not seen. */
@NullMarked
package org.pcipg.calling.calibration;

import org.jspecify.annotations.NullMarked;
