package org.pcipg.calling.templates;

/**
 * The likeness of one of the network's proteins to a template's subunit, or to another of its own.
 *
 * @param score in bits, or any other positive measure that is the same for all hits
 */
public record Hit(int protein, int target, float score) {}
