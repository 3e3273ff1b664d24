/** How complexes are built: modules of proteins that go together (§2.4), and cores with their attachments (§4.11). */
@NullMarked
package org.pcipg.organisation;

import org.jspecify.annotations.NullMarked;
