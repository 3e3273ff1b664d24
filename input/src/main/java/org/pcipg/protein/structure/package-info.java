/** Structure files, contact graphs, and aligning versions of a sequence. */
package org.pcipg.protein.structure;
