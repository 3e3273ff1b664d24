/** Tests and summaries that several analyses share. */
package org.pcipg.internal.base.statistics;
