package org.magicsquares.algorithm.compare;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Symmetry;

/**
 * A grid read as a method's numbers 1..n², for which the terms of some progression stand.
 *
 * <p>A program leaves a blank or a 0 in a cell that it never reached. So in a grid with no blanks, a 0 may be an empty
 * cell, even when the grid counts from 0.
 */
final class Numbering {
    static final int NOWHERE = -1;

    /** The number of a cell that is blank, or that holds no term. */
    static final int NONE = 0;

    private final Grid grid;
    private final BigFraction least;
    private final BigFraction gap;
    private final boolean countsDown;
    /** By cell, the number of its term when counting up. */
    private final int[] numbers;
    /** By number when counting up, the first cell that holds it. */
    private final int[] cells;

    private final BitSet empty;
    private final BitSet repeated;

    Numbering(Grid grid, BigFraction least, BigFraction gap) {
        this.grid = grid;
        this.least = least;
        this.gap = gap;
        this.countsDown = false;
        this.numbers = new int[grid.size()];
        this.cells = new int[grid.size() + 1];
        this.empty = new BitSet();
        this.repeated = new BitSet();
        Arrays.fill(cells, NOWHERE);
        boolean zeroMayBeEmpty = grid.isFull();
        for (int cell = 0; cell < grid.size(); cell++) {
            BigFraction value = grid.at(cell);
            if (value == null) {
                empty.set(cell);
                continue;
            }
            int number = numberOf(value);
            numbers[cell] = number;
            if (zeroMayBeEmpty && value.signum() == 0 && number <= 1) {
                empty.set(cell);
            }
            if (cells[number] == NOWHERE) {
                cells[number] = cell;
            } else {
                repeated.set(number);
            }
        }
        boolean firstIsAmongZeros = repeated.get(1) && empty.get(cells[1]);
        if (firstIsAmongZeros) {
            cells[1] = NOWHERE;
        }
    }

    /** Shares the tables of a numbering that counts up. */
    private Numbering(Numbering rising) {
        this.grid = rising.grid;
        this.least = rising.least;
        this.gap = rising.gap;
        this.countsDown = true;
        this.numbers = rising.numbers;
        this.cells = rising.cells;
        this.empty = rising.empty;
        this.repeated = rising.repeated;
    }

    static Numbering fromOne(Grid grid) {
        return new Numbering(grid, BigFraction.ONE, BigFraction.ONE);
    }

    /** The same terms, from the greatest to the least. */
    Numbering countingDown() {
        return new Numbering(this);
    }

    private int numberOf(BigFraction value) {
        BigFraction offset = Exact.minus(value, least);
        BigFraction steps = gap.equals(BigFraction.ONE) ? offset : offset.divide(gap);
        boolean isTerm = Exact.isInteger(steps) && steps.signum() >= 0 && steps.doubleValue() < numbers.length;
        return isTerm ? steps.intValue() + 1 : NONE;
    }

    /** Converts between a number and its number when counting up, either way. */
    private int directed(int number) {
        return countsDown && number != NONE ? numbers.length + 1 - number : number;
    }

    Form form(Symmetry symmetry) {
        Form rising = new Form(symmetry, least, gap);
        return countsDown ? new Form(symmetry, rising.term(numbers.length), gap.negate()) : rising;
    }

    boolean countsDown() {
        return countsDown;
    }

    int numberAt(int cell) {
        return directed(numbers[cell]);
    }

    /** The first cell that holds a number. A first number of 0 among other zeros is {@link #NOWHERE}. */
    int cellOf(int number) {
        return cells[directed(number)];
    }

    boolean holds(int number) {
        return cellOf(number) != NOWHERE;
    }

    boolean isRepeated(int number) {
        return repeated.get(directed(number));
    }

    BigFraction valueAt(int cell) {
        return grid.number(cell);
    }

    boolean isBlank(int cell) {
        return grid.isBlank(cell);
    }

    /** Whether a cell may never have been reached. */
    boolean mayBeEmpty(int cell) {
        return empty.get(cell);
    }

    /** How many cells were surely written in. */
    int filled() {
        return numbers.length - empty.cardinality();
    }

    boolean hasEmptyCells() {
        return !empty.isEmpty();
    }

    /** Whether every cell that was surely written in holds a term of its own. */
    boolean hasOnlyDistinctTerms() {
        return IntStream.range(0, numbers.length).allMatch(cell -> empty.get(cell) || isDistinctTerm(numbers[cell]));
    }

    private boolean isDistinctTerm(int risingNumber) {
        return risingNumber != NONE && !repeated.get(risingNumber);
    }

    /** The last of the method's numbers that the grid holds, or {@link #NONE}. */
    int highest() {
        int number = numbers.length;
        while (number != NONE && !holds(number)) {
            number--;
        }
        return number;
    }
}
