/** The records that the API of calling leads to, such as what a prediction keeps. They may change in any release. */
@NullMarked
package org.pcipg.calling.results;

import org.jspecify.annotations.NullMarked;
