/** When the model is trained, and from which seeds. */
package org.pcipg.internal.model;
