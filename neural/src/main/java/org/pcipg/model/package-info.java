/** The settings of the PCIPG model, and what training gives (§4.4–4.9). */
@NullMarked
package org.pcipg.model;

import org.jspecify.annotations.NullMarked;
