/** The files of a run folder, and how they are safely changed. */
package org.pcipg.run.store;
