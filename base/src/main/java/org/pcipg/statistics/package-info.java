/** Tests and summaries that several features share, and the seeds of their random numbers. */
package org.pcipg.statistics;
