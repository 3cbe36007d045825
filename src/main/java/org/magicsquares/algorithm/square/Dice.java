package org.magicsquares.algorithm.square;

import static com.google.common.base.Preconditions.checkArgument;

import org.apache.commons.rng.core.source64.SplitMix64;

/** Random numbers from a seed: SplitMix64, with the way to a bounded number fixed here, so that they are the same everywhere. */
public final class Dice {
    private final SplitMix64 generator;

    public Dice(long seed) {
        this.generator = new SplitMix64(seed);
    }

    public long nextLong() {
        return generator.nextLong();
    }

    /** A number from 0 to {@code bound - 1}: the top 32 bits, scaled. */
    public int below(int bound) {
        checkArgument(bound > 0, "The bound must be positive");
        return (int) ((generator.nextLong() >>> 32) * bound >>> 32);
    }

    /** Fisher and Yates's shuffle, in place, from the end down. */
    public int[] shuffle(int[] items) {
        for (int last = items.length - 1; last > 0; last--) {
            swap(items, last, below(last + 1));
        }
        return items;
    }

    public static void swap(int[] items, int a, int b) {
        int held = items[a];
        items[a] = items[b];
        items[b] = held;
    }
}
