/** Where a chain binds others: key residues and predicted sites, and their precision (§4.10.1). */
@NullMarked
package org.pcipg.binding;

import org.jspecify.annotations.NullMarked;
