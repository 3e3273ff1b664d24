/** The similarity of GO terms. */
package org.pcipg.function.similarity;
