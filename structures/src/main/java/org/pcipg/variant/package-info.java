/** What a mutation does to a protein's inferred partners (§4.12). */
@NullMarked
package org.pcipg.variant;

import org.jspecify.annotations.NullMarked;
