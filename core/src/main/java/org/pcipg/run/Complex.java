package org.pcipg.run;

import java.util.List;

/**
 * A predicted complex.
 *
 * @param density the share of its pairs that interact
 */
public record Complex(List<String> members, double score, double density) {}
