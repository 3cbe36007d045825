package org.magicsquares.format.read.corpus;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.magicsquares.algorithm.construct.Catalogue;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Symmetry;

/** The grids that pupils really make. Few are magic, and several look like headings or totals. */
enum PupilGrid {
    MAGIC,
    ONE_WRONG_NUMBER,
    SHUFFLED,
    COUNTS_ALONG_ROWS,
    COUNTS_DOWN_COLUMNS,
    FIRST_ROW_COUNTS,
    FIRST_COLUMN_COUNTS,
    LATIN,
    /** A program's grid, with 0 in the cells that it never reached. */
    HALF_FILLED;

    List<List<Integer>> rows(int n, Random random) {
        int first = random.nextInt(2);
        List<Integer> cells = switch (this) {
            case MAGIC -> magic(n, random);
            case ONE_WRONG_NUMBER -> withOneWrong(magic(n, random), random);
            case SHUFFLED -> shuffledAfter(0, n, random);
            case COUNTS_ALONG_ROWS -> cells(n, k -> first + k);
            case COUNTS_DOWN_COLUMNS -> transposed(cells(n, k -> first + k), n);
            case FIRST_ROW_COUNTS -> shuffledAfter(n, n, random);
            case FIRST_COLUMN_COUNTS -> transposed(shuffledAfter(n, n, random), n);
            case LATIN -> cells(n, k -> first + (k / n + k % n) % n);
            case HALF_FILLED -> Lists.transform(magic(n, random), cell -> 2 * cell > n * n + 1 ? 0 : cell);
        };
        return Lists.partition(cells, n);
    }

    private static List<Integer> cells(int n, IntUnaryOperator cell) {
        return new ArrayList<>(IntStream.range(0, n * n).map(cell).boxed().toList());
    }

    private static List<Integer> magic(int n, Random random) {
        Symmetry turn = Symmetry.values()[random.nextInt(Symmetry.values().length)];
        Grid grid = turn.applyTo(Grid.of(Catalogue.auto(n).square(n)));
        return cells(n, k -> grid.number(k).intValue());
    }

    private static List<Integer> withOneWrong(List<Integer> cells, Random random) {
        int wrong = random.nextInt(cells.size());
        cells.set(wrong, cells.get(wrong) + 1);
        return cells;
    }

    private static List<Integer> shuffledAfter(int inOrder, int n, Random random) {
        List<Integer> cells = cells(n, k -> k + 1);
        Collections.shuffle(cells.subList(inOrder, n * n), random);
        return cells;
    }

    private static List<Integer> transposed(List<Integer> cells, int n) {
        return cells(n, k -> cells.get(k % n * n + k / n));
    }
}
