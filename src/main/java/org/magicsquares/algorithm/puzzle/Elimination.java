package org.magicsquares.algorithm.puzzle;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.magicsquares.algorithm.square.Dice;
import org.magicsquares.algorithm.square.Line;
import org.magicsquares.algorithm.square.Square;

/**
 * All that can be seen in a puzzle without trying a value: crossing out the numbers that do not fit a line of any length,
 * remembering those, and placing a number that has one place left.
 */
final class Elimination {

    private final int[][] lines;
    private final int total;
    /** Each cell's number, or 0. Sets of numbers are bits: number v is bit v − 1. */
    private final int[] cells;

    private final long[] candidates;
    private long unused;

    private Elimination(Puzzle puzzle) {
        int n = puzzle.solution().order();
        this.lines = Line.all(n).stream().map(line -> line.cells(n)).toArray(int[][]::new);
        this.total = (int) Square.magicConstant(n);
        this.cells = puzzle.solution().cells().clone();
        this.candidates = new long[cells.length];
        for (int cell = 0; cell < cells.length; cell++) {
            if (puzzle.isBlank(cell)) {
                unused |= bit(cells[cell]);
                cells[cell] = 0;
            }
        }
    }

    static boolean finishes(Puzzle puzzle) {
        Elimination pupil = new Elimination(puzzle);
        Arrays.fill(pupil.candidates, pupil.unused);
        boolean progress = true;
        while (progress && pupil.unused != 0) {
            boolean crossedOut = pupil.crossOut();
            boolean placed = pupil.placeOnlyFits();
            progress = crossedOut || placed || pupil.placeInOnlyPlace();
        }
        return pupil.unused == 0;
    }

    /** Crosses out what does not fit the lines, and says whether anything went. */
    private boolean crossOut() {
        boolean changed = false;
        int[] blanks = new int[lines[0].length];
        for (int[] line : lines) {
            int count = 0;
            int need = total;
            for (int cell : line) {
                need -= cells[cell];
                if (cells[cell] == 0) {
                    blanks[count++] = cell;
                }
            }
            for (int k = 0; k < count; k++) {
                Dice.swap(blanks, 0, k);
                long fitting = 0;
                for (long set = candidates[blanks[0]] & unused; set != 0; set &= set - 1) {
                    long number = Long.lowestOneBit(set);
                    fitting |= completes(blanks, 1, count, need - value(number), unused & ~number) ? number : 0;
                }
                changed |= fitting != (candidates[blanks[0]] & unused);
                candidates[blanks[0]] = fitting;
            }
        }
        return changed;
    }

    /** Whether different numbers from {@code free} can fill the blanks from {@code next} on, and add to {@code need}. */
    private boolean completes(int[] blanks, int next, int count, int need, long free) {
        if (next == count || need <= 0 || need > (count - next) * cells.length) {
            return next == count && need == 0;
        }
        long choices = candidates[blanks[next]] & free & (next == count - 1 ? bit(need) : -1L);
        for (; choices != 0; choices &= choices - 1) {
            long number = Long.lowestOneBit(choices);
            if (completes(blanks, next + 1, count, need - value(number), free & ~number)) {
                return true;
            }
        }
        return false;
    }

    private boolean placeOnlyFits() {
        long before = unused;
        for (int cell = 0; cell < cells.length; cell++) {
            if (cells[cell] == 0 && Long.bitCount(candidates[cell] & before) == 1) {
                place(cell, candidates[cell] & before);
            }
        }
        return unused != before;
    }

    private boolean placeInOnlyPlace() {
        for (long set = unused; set != 0; set &= set - 1) {
            long number = Long.lowestOneBit(set);
            int[] places = IntStream.range(0, cells.length)
                    .filter(cell -> cells[cell] == 0 && (candidates[cell] & number) != 0)
                    .toArray();
            if (places.length == 1) {
                place(places[0], number);
                return true;
            }
        }
        return false;
    }

    private void place(int cell, long number) {
        cells[cell] = value(number);
        unused &= ~number;
    }

    private static long bit(int value) {
        return 1L << value - 1;
    }

    private static int value(long bit) {
        return Long.numberOfTrailingZeros(bit) + 1;
    }
}
