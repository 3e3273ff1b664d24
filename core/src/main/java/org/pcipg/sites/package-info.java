/** The learned models of structure: where a chain binds, and what a substitution costs an interface. */
@NullMarked
package org.pcipg.sites;

import org.jspecify.annotations.NullMarked;
