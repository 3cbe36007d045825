package org.magicsquares.algorithm.solve.search;

import java.util.Arrays;

/**
 * Each blank's possible values as a bit set, with a trail to take changes back. A value that has been used up leaves
 * one shared set, and is never removed from every blank.
 */
final class Candidates {

    private final int words;
    private final long[] bits;
    private final long[] available;
    private final int[] copies;

    private int[] trailPlaces = new int[256];
    private long[] trailBits = new long[256];
    private int trail;

    Candidates(Board board) {
        int count = board.values().length;
        this.words = (count + Long.SIZE - 1) / Long.SIZE;
        this.copies = board.copies().clone();
        this.bits = new long[board.blanks() * words];
        this.available = new long[words];
        Arrays.fill(bits, -1L);
        for (int index = 0; index < count; index++) {
            available[index >> 6] |= 1L << index;
        }
    }

    int words() {
        return words;
    }

    long word(int blank, int word) {
        return bits[blank * words + word] & available[word];
    }

    long availableWord(int word) {
        return available[word];
    }

    boolean has(int blank, int index) {
        return (word(blank, index >> 6) & 1L << index) != 0;
    }

    int copies(int index) {
        return copies[index];
    }

    int count(int blank) {
        int count = 0;
        for (int word = 0; word < words; word++) {
            count += Long.bitCount(word(blank, word));
        }
        return count;
    }

    /** The first candidate from this index up, or -1. */
    int next(int blank, int from) {
        long mask = -1L << from;
        for (int word = from >> 6; word < words; word++, mask = -1L) {
            long set = word(blank, word) & mask;
            if (set != 0) {
                return word << 6 | Long.numberOfTrailingZeros(set);
            }
        }
        return -1;
    }

    /** The first candidate from this index down, or -1. */
    int previous(int blank, int from) {
        long mask = -1L >>> ~from;
        for (int word = from >> 6; word >= 0; word--, mask = -1L) {
            long set = word(blank, word) & mask;
            if (set != 0) {
                return word << 6 | 63 - Long.numberOfLeadingZeros(set);
            }
        }
        return -1;
    }

    /** Keeps only these bits of one word, and says whether that took a candidate away. */
    boolean keep(int blank, int word, long mask) {
        int place = blank * words + word;
        if ((bits[place] & available[word] & ~mask) == 0) {
            return false;
        }
        if (trail == trailPlaces.length) {
            trailPlaces = Arrays.copyOf(trailPlaces, 2 * trail);
            trailBits = Arrays.copyOf(trailBits, 2 * trail);
        }
        trailPlaces[trail] = place;
        trailBits[trail++] = bits[place];
        bits[place] &= mask;
        return true;
    }

    /** Keeps the indexes from {@code from} up to, and without, {@code to}. */
    void keepRange(int blank, int from, int to) {
        for (int word = 0; word < words; word++) {
            keep(blank, word, below(to - (word << 6)) & ~below(from - (word << 6)));
        }
    }

    void remove(int blank, int index) {
        keep(blank, index >> 6, ~(1L << index));
    }

    void use(int index) {
        if (--copies[index] == 0) {
            available[index >> 6] &= ~(1L << index);
        }
    }

    void giveBack(int index) {
        copies[index]++;
        available[index >> 6] |= 1L << index;
    }

    int mark() {
        return trail;
    }

    void undoTo(int mark) {
        while (trail > mark) {
            bits[trailPlaces[--trail]] = trailBits[trail];
        }
    }

    private static long below(int bit) {
        return bit <= 0 ? 0 : bit >= Long.SIZE ? -1L : (1L << bit) - 1;
    }
}
