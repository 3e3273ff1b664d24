/** Saying what a file is. */
package org.pcipg.inspection;
