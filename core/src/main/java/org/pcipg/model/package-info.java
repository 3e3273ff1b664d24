/** The PCIPG model and its training (§4.4–4.9). */
@NullMarked
package org.pcipg.model;

import org.jspecify.annotations.NullMarked;
