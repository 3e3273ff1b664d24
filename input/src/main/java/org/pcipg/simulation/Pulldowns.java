package org.pcipg.simulation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.PoissonDistribution;

/**
 * Simulated affinity purifications. A bait brings down most of its complexes, the sticky proteins that controls have
 * too, and a few strays that they lack. Two preys are never measured against each other.
 */
record Pulldowns(Random random) {
    private static final int REPLICATES = 3;
    private static final int CONTROLS = 4;
    private static final double TAGGED = 0.5;
    private static final double RECOVERED = 0.85;
    private static final double STICKY = 0.04;
    private static final double STRAYS_PER_BAIT = 4;

    // Typical spectral counts.
    private static final double BAIT = 40;
    private static final double PARTNER = 12;
    private static final double BACKGROUND = 3;
    private static final double STRAY = 2;

    private record Prey(String name, double background, int[] controls) {}

    /** Purifies about half of the proteins, and returns what was seen with each. */
    List<SaintList.Detection> purify(List<String> proteins, List<Set<String>> complexes) {
        List<Prey> preys = new ArrayList<>();
        for (String name : proteins) {
            double background = sometimes(STICKY, BACKGROUND);
            preys.add(new Prey(name, background, counts(background, CONTROLS)));
        }
        List<SaintList.Detection> detections = new ArrayList<>();
        for (String bait :
                proteins.stream().filter(name -> random.nextDouble() < TAGGED).toList()) {
            Set<String> partners = new HashSet<>();
            complexes.stream().filter(members -> members.contains(bait)).forEach(partners::addAll);
            for (Prey prey : preys) {
                boolean partner = partners.contains(prey.name);
                double chance = partner ? RECOVERED : STRAYS_PER_BAIT / proteins.size();
                double bound = prey.name.equals(bait) ? BAIT : sometimes(chance, partner ? PARTNER : STRAY);
                int[] counts = counts(prey.background + bound, REPLICATES);
                if (Arrays.stream(counts).sum() > 0) {
                    detections.add(new SaintList.Detection(bait, prey.name, counts, prey.controls));
                }
            }
        }
        return detections;
    }

    /** With the given chance, a log-normal amount about the typical one; else none. */
    private double sometimes(double chance, double typical) {
        return random.nextDouble() < chance ? typical * Math.exp(0.6 * random.nextGaussian()) : 0;
    }

    private int[] counts(double mean, int runs) {
        IntStream counts = mean == 0
                ? IntStream.of(new int[runs])
                : PoissonDistribution.of(mean).createSampler(random::nextLong).samples(runs);
        return counts.toArray();
    }
}
