package org.pcipg.internal.calling.evidence;

/**
 * The proteins that could belong to one complex.
 *
 * @param seed the set that the search found, ascending
 * @param proteins the seed's, and then the outsiders that touch it
 */
public record Prospect(int[] seed, int[] proteins) {}
