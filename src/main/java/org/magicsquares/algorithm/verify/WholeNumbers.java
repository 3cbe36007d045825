package org.magicsquares.algorithm.verify;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The different whole numbers in a grid. Those from 1 to n² take a bit each, since a grid may have 100 million. */
final class WholeNumbers {
    /** Numbers further from 0 are left out, so that no run round the others can overflow. */
    static final long LARGEST = 1L << 62;

    private final int cells;
    private final BitSet naturals;
    private final long[] strays;
    private final boolean complete;

    /**
     * @param naturals bit k is set if the grid holds k + 1
     * @param strays the numbers outside 1 to n², in any order and with any repeats
     * @param complete whether those are all the strays
     */
    WholeNumbers(int cells, BitSet naturals, LongStream strays, boolean complete) {
        this.cells = cells;
        this.naturals = naturals;
        long[] sorted = strays.filter(stray -> stray > -LARGEST && stray < LARGEST)
                .sorted()
                .toArray();
        this.strays = IntStream.range(0, sorted.length)
                .filter(k -> k == 0 || sorted[k] != sorted[k - 1])
                .mapToLong(k -> sorted[k])
                .toArray();
        this.complete = complete;
    }

    /** If not, only 1 to n² are known for certain. */
    boolean isComplete() {
        return complete;
    }

    boolean areOneToLast() {
        return naturals.cardinality() == cells;
    }

    int count() {
        return naturals.cardinality() + strays.length;
    }

    boolean contains(long number) {
        return number >= 1 && number <= cells
                ? naturals.get((int) number - 1)
                : Arrays.binarySearch(strays, number) >= 0;
    }

    /** How many there are from {@code first} to {@code last}, inclusive. */
    int countBetween(long first, long last) {
        long from = Math.max(first, 1);
        long to = Math.min(last, cells);
        int amongNaturals =
                from > to ? 0 : naturals.get((int) from - 1, (int) to).cardinality();
        return amongNaturals + straysBelow(last + 1) - straysBelow(first);
    }

    /** The one that has this many below it. */
    long atRank(int rank) {
        int lowStrays = straysBelow(1);
        if (rank < lowStrays) {
            return strays[rank];
        }
        if (rank >= lowStrays + naturals.cardinality()) {
            return strays[rank - naturals.cardinality()];
        }
        return naturals.stream().skip(rank - lowStrays).findFirst().orElseThrow() + 1L;
    }

    private int straysBelow(long number) {
        int index = Arrays.binarySearch(strays, number);
        return index >= 0 ? index : -index - 1;
    }
}
