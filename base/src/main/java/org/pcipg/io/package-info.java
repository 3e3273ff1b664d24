/** What every call shares: its failures, its progress, and the record of its inputs. */
@NullMarked
package org.pcipg.io;

import org.jspecify.annotations.NullMarked;
