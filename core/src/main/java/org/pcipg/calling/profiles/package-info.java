/** Elution profiles: as evidence beside a network, or as the source of one. */
@NullMarked
package org.pcipg.calling.profiles;

import org.jspecify.annotations.NullMarked;
