/** The learned models of structure: where a chain binds, and what a substitution costs an interface. */
package org.pcipg.model.sites;
