/** From evidence to ranked complexes. {@link org.pcipg.internal.calling.search.Caller} runs the steps. */
package org.pcipg.internal.calling.search;
