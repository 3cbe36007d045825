package org.magicsquares.algorithm.compare;

import java.util.Arrays;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Symmetry;

/**
 * What a simulated pupil's program leaves in its array. Numbers run from 1, and 0 is a cell that was never reached.
 *
 * @param right what the program gives without its bug
 * @param firstWrong the numbers of the first wrong move: one number, or those of an exchange
 */
record Printout(String method, String bug, int[] cells, int[] right, Set<Integer> firstWrong) {

    /** For a program that writes its numbers in order. Each path has the cell of each number, from 1. */
    static Printout ofPath(String method, String bug, int[] path, int[] rightPath) {
        int wrong = Arrays.mismatch(path, rightPath);
        return new Printout(method, bug, cellsOf(path), cellsOf(rightPath), wrong < 0 ? Set.of() : Set.of(wrong + 1));
    }

    static int[] cellsOf(int[] path) {
        int[] cells = new int[path.length];
        for (int k = 0; k < path.length; k++) {
            cells[path[k]] = k + 1;
        }
        return cells;
    }

    int order() {
        return (int) Math.sqrt(cells.length);
    }

    /** Whether the bug happens to give the right square, perhaps turned or counting down. */
    boolean isCopy() {
        int[] down =
                Arrays.stream(right).map(number -> right.length + 1 - number).toArray();
        return Stream.of(Symmetry.values())
                .map(symmetry -> turned(cells, symmetry))
                .anyMatch(turned -> Arrays.equals(turned, right) || Arrays.equals(turned, down));
    }

    Printout turned(Symmetry symmetry) {
        return new Printout(method, bug, turned(cells, symmetry), turned(right, symmetry), firstWrong);
    }

    private int[] turned(int[] square, Symmetry symmetry) {
        int[] turned = new int[square.length];
        for (int cell = 0; cell < square.length; cell++) {
            turned[symmetry.move(cell, order())] = square[cell];
        }
        return turned;
    }

    Grid grid(int from, boolean blanks) {
        BigFraction unreached = blanks ? null : BigFraction.ZERO;
        return Grid.of(order(), cell -> cells[cell] == 0 ? unreached : BigFraction.of(cells[cell] - 1 + from));
    }
}
