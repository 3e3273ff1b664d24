/** The PCIPG model and its training (§4.4–4.9), written against {@link org.pcipg.tensor.Backend} alone. */
@NullMarked
package org.pcipg.model;

import org.jspecify.annotations.NullMarked;
