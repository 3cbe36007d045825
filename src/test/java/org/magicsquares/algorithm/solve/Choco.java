package org.magicsquares.algorithm.solve;

import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.variables.IntVar;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Square;

/** The plain constraint model of a magic square in Choco: the independent oracle, and the benchmark's peer. */
public final class Choco {

    private final Model model = new Model();
    private final IntVar[] cells;

    /** A square of 1..n². */
    public Choco(Grid clues, Set<Property> required) {
        this(clues, clues.size(), (int) Square.magicConstant(clues.order()), required);
    }

    /** A square of different integers from 1 to {@code largest}. */
    public Choco(Grid clues, int largest, int total, Set<Property> required) {
        int n = clues.order();
        cells = IntStream.range(0, n * n)
                .mapToObj(k -> clues.isBlank(k)
                        ? model.intVar(1, largest, false)
                        : model.intVar(clues.number(k).intValue()))
                .toArray(IntVar[]::new);
        model.allDifferent(cells).post();
        for (int k = 0; k < n; k++) {
            int line = k;
            sum(n, j -> line * n + j, total);
            sum(n, j -> j * n + line, total);
            if (k == 0 || required.contains(Property.PANDIAGONAL)) {
                sum(n, j -> j * n + (j + line) % n, total);
                sum(n, j -> j * n + (n - 1 - j + line) % n, total);
            }
        }
        for (int k = 0; k < n * n; k++) {
            int cell = k;
            if (required.contains(Property.ASSOCIATIVE)) {
                model.scalar(new IntVar[] {cells[cell], cells[n * n - 1 - cell]}, new int[] {n, n}, "=", 2 * total)
                        .post();
            }
            if (required.contains(Property.COMPACT)) {
                IntVar[] block = IntStream.range(0, 4)
                        .mapToObj(j -> cells[(cell / n + j / 2) % n * n + (cell + j % 2) % n])
                        .toArray(IntVar[]::new);
                model.scalar(block, new int[] {n, n, n, n}, "=", 4 * total).post();
            }
        }
    }

    /** Only Frénicle's form: the least corner at the top left, and the lesser of its neighbours on its right. */
    public Choco inStandardForm() {
        int n = (int) Math.sqrt(cells.length);
        IntStream.of(n - 1, n * n - n, n * n - 1)
                .forEach(corner -> model.arithm(cells[0], "<", cells[corner]).post());
        model.arithm(cells[1], "<", cells[n]).post();
        return this;
    }

    public Choco forbidding(int cell, int value) {
        model.arithm(cells[cell], "!=", value).post();
        return this;
    }

    public org.chocosolver.solver.Solver solver() {
        return model.getSolver();
    }

    public IntVar[] cells() {
        return cells;
    }

    public int count(int limit) {
        int count = 0;
        while (count < limit && solver().solve()) {
            count++;
        }
        return count;
    }

    private void sum(int n, IntUnaryOperator cell, int total) {
        model.sum(IntStream.range(0, n).map(cell).mapToObj(k -> cells[k]).toArray(IntVar[]::new), "=", total)
                .post();
    }
}
