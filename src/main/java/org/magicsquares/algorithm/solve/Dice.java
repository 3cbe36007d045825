package org.magicsquares.algorithm.solve;

import org.magicsquares.algorithm.solve.search.RandomSource;

/** Random numbers from a seed, which are the same on every machine and in every release. */
public final class Dice extends RandomSource {
    public Dice(long seed) {
        super(seed);
    }
}
