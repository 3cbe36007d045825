package org.magicsquares.algorithm.solve.search;

/** Seeded random numbers, so that a search always takes the same course. */
public interface RandomSource {
    /** A number from 0 to {@code bound - 1}. */
    int below(int bound);

    /** Fisher and Yates's shuffle, in place, from the end down. */
    default int[] shuffle(int[] items) {
        for (int last = items.length - 1; last > 0; last--) {
            swap(items, last, below(last + 1));
        }
        return items;
    }

    static void swap(int[] items, int a, int b) {
        int held = items[a];
        items[a] = items[b];
        items[b] = held;
    }
}
