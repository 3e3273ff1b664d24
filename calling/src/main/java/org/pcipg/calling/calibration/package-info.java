/** Fitting the coefficients of calling to curated complexes, and testing them on complexes that they have not seen. */
package org.pcipg.calling.calibration;
