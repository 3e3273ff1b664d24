package org.pcipg.model;

import org.pcipg.io.InputException;

/**
 * How to train.
 *
 * @param rate the highest learning rate
 * @param penalty the L2 coefficient
 * @param dropout the share of the head's hidden units that each step drops
 * @param hiddenEdges the share of edges that each step hides from the network blocks, though not from the loss
 * @param samples how many proteins stand for the non-edges in each step; {@link #ALL} gives the exact loss
 * @param groups the most groups that proteins take turns in to pass through the residue encoder
 */
public record Training(
        int steps,
        Schedule schedule,
        double rate,
        double penalty,
        double dropout,
        double hiddenEdges,
        int samples,
        int groups,
        Processor processor) {
    public static final int ALL = Integer.MAX_VALUE;
    public static final int MAX_STEPS = 1_000_000;

    /** How the learning rate moves. */
    public enum Schedule {
        /** Times 0.7 every 100 steps (§4.8). */
        STAIRS,
        /** Up over the first 30% of the steps and then down, both along a cosine (Smith 2018). */
        ONE_CYCLE
    }

    public Training {
        if (steps < 0 || steps > MAX_STEPS) {
            throw new InputException("the number of steps must be from 0 to " + MAX_STEPS + ", not " + steps);
        }
    }

    public Training withSteps(int count) {
        return new Training(count, schedule, rate, penalty, dropout, hiddenEdges, samples, groups, processor);
    }

    public Training on(Processor value) {
        return new Training(steps, schedule, rate, penalty, dropout, hiddenEdges, samples, groups, value);
    }

    public double rateAt(int step) {
        if (schedule == Schedule.STAIRS) {
            return rate * Math.pow(0.7, Math.floorDiv(step, 100));
        }
        double done = (step + 0.5) / steps;
        double climbed = done < 0.3 ? done / 0.3 : (1 - done) / 0.7;
        return rate * (0.02 + 0.98 * (1 - Math.cos(Math.PI * climbed)) / 2);
    }
}
