/** Elution profiles: as evidence beside a network, or as the source of one. */
package org.pcipg.calling.profiles;
