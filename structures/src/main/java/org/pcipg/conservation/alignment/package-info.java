/** Multiple alignments: reading them, and making them with other programs. */
package org.pcipg.conservation.alignment;
