/** The similarity of GO terms. */
package org.pcipg.internal.analysis.similarity;
