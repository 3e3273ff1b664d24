/** Pages that work offline. Java gathers the data, and the scripts among this package's resources draw it. */
package org.pcipg.report.page;
