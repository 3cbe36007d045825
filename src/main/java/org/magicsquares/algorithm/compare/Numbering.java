package org.magicsquares.algorithm.compare;

import com.google.common.collect.Comparators;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Grid;

/** A grid read as a method's numbers 1..n², for which the terms of some progression stand. */
final class Numbering {
    static final int NOWHERE = -1;

    private final Grid grid;
    private final BigFraction first;
    private final BigFraction increment;
    /** By cell, the method's number, or 0 for none. */
    private final int[] numbers;
    /** By number, the first cell that holds it. */
    private final int[] cells;

    private Numbering(Grid grid, BigFraction first, BigFraction increment) {
        this.grid = grid;
        this.first = first;
        this.increment = increment;
        this.numbers = new int[grid.size()];
        this.cells = new int[grid.size() + 1];
        Arrays.fill(cells, NOWHERE);
        for (int cell = grid.size() - 1; cell >= 0; cell--) {
            numbers[cell] = grid.isBlank(cell) ? 0 : numberOf(grid.number(cell));
            cells[numbers[cell]] = cell;
        }
    }

    /** Counting from 1 and, if most of the grid bears that out, also from its own smallest numbers, as from 0. */
    static List<Numbering> of(Grid grid) {
        Numbering natural = new Numbering(grid, BigFraction.ONE, BigFraction.ONE);
        List<BigFraction> least = IntStream.range(0, grid.size())
                .filter(cell -> !grid.isBlank(cell))
                .mapToObj(grid::number)
                .collect(Comparators.least(grid.blanks().findAny().isPresent() ? 4 : 2, Comparator.naturalOrder()));
        long filled = grid.size() - grid.blanks().count();

        if (filled == 0) {
            return List.of(natural);
        }
        BigFraction increment = IntStream.range(1, least.size())
                .mapToObj(k -> least.get(k).subtract(least.get(k - 1)))
                .min(Comparator.naturalOrder())
                .orElse(BigFraction.ONE);
        // The smallest number of an unfinished grid may only be the first that was not written over.
        boolean countsFromOne =
                least.get(0).equals(BigFraction.ONE) || filled < grid.size() && natural.numberOf(least.get(0)) > 0;
        if (increment.signum() == 0 || increment.equals(BigFraction.ONE) && countsFromOne) {
            return List.of(natural);
        }
        Numbering own = new Numbering(grid, least.get(0), increment);
        long present = IntStream.rangeClosed(1, grid.size()).filter(own::holds).count();
        return 4 * present >= 3 * filled ? List.of(natural, own) : List.of(natural);
    }

    private int numberOf(BigFraction value) {
        BigFraction offset = Exact.minus(value, first);
        BigFraction steps = increment.equals(BigFraction.ONE) ? offset : offset.divide(increment);
        boolean isTerm = Exact.isInteger(steps) && steps.signum() >= 0 && steps.doubleValue() < numbers.length;
        return isTerm ? steps.intValue() + 1 : 0;
    }

    /** What the grid writes for one of the method's numbers. */
    BigFraction term(int number) {
        return first.add(increment.multiply(number - 1));
    }

    int numberAt(int cell) {
        return numbers[cell];
    }

    int cellOf(int number) {
        return cells[number];
    }

    boolean holds(int number) {
        return cells[number] != NOWHERE;
    }

    boolean isBlank(int cell) {
        return grid.isBlank(cell);
    }

    /**
     * Whether a cell's number seems to have been written over an earlier one. It is later, it stands nowhere else, and
     * some cell was never reached: that is blank, or still has a program's 0.
     */
    boolean overwrote(int cell, int earlier) {
        int later = numbers[cell];
        return later > earlier
                && !holds(earlier)
                && Arrays.stream(numbers).filter(number -> number == later).count() == 1
                && IntStream.range(0, numbers.length)
                        .anyMatch(k -> numbers[k] == 0
                                && (grid.isBlank(k) || grid.number(k).signum() == 0));
    }
}
