/** Opening users' files and writing our own. Nothing here knows about proteins. */
@NullMarked
package org.pcipg.io;

import org.jspecify.annotations.NullMarked;
