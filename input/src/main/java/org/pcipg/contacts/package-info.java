/** Pairs of proteins that touch: screens of predicted structures, the models themselves, and cross-links. */
package org.pcipg.contacts;
