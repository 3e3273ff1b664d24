/** What a table of pairs says of the study behind it, and decoys of that study. */
package org.pcipg.calling.study;
