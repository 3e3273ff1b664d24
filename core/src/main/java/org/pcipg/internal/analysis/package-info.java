/** Saying what a file is. */
package org.pcipg.internal.analysis;
