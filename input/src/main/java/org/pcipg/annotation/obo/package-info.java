/** The format in which the Gene Ontology is published. */
package org.pcipg.annotation.obo;
