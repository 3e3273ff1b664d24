/** The readers of tables of pairs. {@code NetworkReader} is the way in. */
package org.pcipg.network.pairs;
