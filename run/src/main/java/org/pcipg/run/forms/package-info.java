/** Tells a complex's forms apart: the subunits that stand in for each other, and the groups that exclude each other. */
package org.pcipg.run.forms;
