/** The one place where the sources of evidence are put together. */
package org.pcipg.calling.sources;
