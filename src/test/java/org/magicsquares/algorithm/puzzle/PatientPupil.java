package org.magicsquares.algorithm.puzzle;

import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.magicsquares.algorithm.square.Line;
import org.magicsquares.algorithm.square.Square;

/** Solves with the rules of a medium puzzle and with single trials, as plainly as possible. A blank is 0. */
final class PatientPupil {
    private final int n;
    private final int[] cells;

    PatientPupil(int order, int[] cells) {
        this.n = order;
        this.cells = cells.clone();
    }

    boolean finishesWithoutTrials() {
        return fills() && blanks().isEmpty();
    }

    boolean finishesWithSingleTrials() {
        while (!finishesWithoutTrials()) {
            Optional<Integer> settled = blanks().stream()
                    .filter(cell -> survivors(cell).size() == 1)
                    .findFirst();
            if (settled.isEmpty()) {
                return false;
            }
            cells[settled.get()] = survivors(settled.get()).get(0);
        }
        return true;
    }

    /** Whether a value leads to a dead end. */
    boolean fails(int cell, int value) {
        PatientPupil trial = new PatientPupil(n, cells);
        trial.cells[cell] = value;
        return !trial.fills();
    }

    /** The unused numbers that suit the cell's lines of one or two blanks. */
    List<Integer> fits(int cell) {
        List<Integer> unused = IntStream.rangeClosed(1, n * n)
                .filter(value -> !Ints.contains(cells, value))
                .boxed()
                .toList();
        List<Integer> fits = new ArrayList<>(unused);
        for (Line line : Line.all(n)) {
            int[] members = line.cells(n);
            long open = Arrays.stream(members).filter(each -> cells[each] == 0).count();
            int need = need(members);
            if (Ints.contains(members, cell)) {
                fits.removeIf(value -> open == 1 && value != need);
                fits.removeIf(value -> open == 2 && (2 * value == need || !unused.contains(need - value)));
            }
        }
        return fits;
    }

    private List<Integer> survivors(int cell) {
        return fits(cell).stream().filter(value -> !fails(cell, value)).toList();
    }

    /** Writes every only fit. False at a dead end. */
    private boolean fills() {
        for (int cell : blanks()) {
            List<Integer> fits = fits(cell);
            if (fits.size() == 1) {
                cells[cell] = fits.get(0);
                return fills();
            }
            if (fits.isEmpty()) {
                return false;
            }
        }
        return Line.all(n).stream()
                .map(line -> line.cells(n))
                .allMatch(
                        members -> need(members) == 0 || Arrays.stream(members).anyMatch(each -> cells[each] == 0));
    }

    private int need(int[] members) {
        return (int) Square.magicConstant(n)
                - Arrays.stream(members).map(each -> cells[each]).sum();
    }

    private List<Integer> blanks() {
        return IntStream.range(0, cells.length)
                .filter(cell -> cells[cell] == 0)
                .boxed()
                .toList();
    }
}
