/** From evidence to ranked complexes. {@link org.pcipg.calling.search.Caller} runs the steps. */
@NullMarked
package org.pcipg.calling.search;

import org.jspecify.annotations.NullMarked;
