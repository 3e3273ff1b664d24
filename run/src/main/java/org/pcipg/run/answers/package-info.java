/** What a run says of its complexes and proteins: descriptions, labels, leads and explanations. */
package org.pcipg.run.answers;
