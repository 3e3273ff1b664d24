/** From evidence to ranked complexes. {@link org.pcipg.calling.search.Caller} runs the steps. */
package org.pcipg.calling.search;
