package org.magicsquares.algorithm.solve;

import static com.google.common.base.Preconditions.checkArgument;

import org.apache.commons.rng.core.source64.SplitMix64;
import org.magicsquares.algorithm.solve.search.RandomSource;

/** SplitMix64, with the way to a bounded number fixed here, so that a seed gives the same throws everywhere. */
public final class Dice implements RandomSource {

    private final SplitMix64 generator;

    public Dice(long seed) {
        this.generator = new SplitMix64(seed);
    }

    public long nextLong() {
        return generator.nextLong();
    }

    /** The top 32 bits, scaled. */
    @Override
    public int below(int bound) {
        checkArgument(bound > 0, "The bound must be positive");
        return (int) ((generator.nextLong() >>> 32) * bound >>> 32);
    }

    public static void swap(int[] items, int a, int b) {
        RandomSource.swap(items, a, b);
    }
}
