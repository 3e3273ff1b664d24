/** Reads what structure predictors write: their scores and their models. */
package org.pcipg.contacts.outputs;
