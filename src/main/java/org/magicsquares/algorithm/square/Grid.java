package org.magicsquares.algorithm.square;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;

/** A square of exact numbers that may have blanks: what readers make, and what the checker and the solver take. */
public record Grid(List<NumberList> rows) {
    public Grid {
        for (NumberList row : rows) {
            checkArgument(row.size() == rows.size(), "A grid of %s rows has a row of %s", rows.size(), row.size());
        }
    }

    /** The grid whose cell at each index, counted row by row, is given by the function; null is a blank. */
    public static Grid of(int order, IntFunction<@Nullable BigFraction> cell) {
        List<NumberList> rows = new ArrayList<>(order);
        for (int row = 0; row < order; row++) {
            NumberList cells = new NumberList(order);
            for (int column = 0; column < order; column++) {
                cells.add(cell.apply(row * order + column));
            }
            rows.add(cells);
        }
        return new Grid(rows);
    }

    public static Grid of(Square square) {
        return new Grid(IntStream.range(0, square.order())
                .mapToObj(row -> new NumberList(square.row(row), square.order()))
                .toList());
    }

    public int order() {
        return rows.size();
    }

    public int size() {
        return order() * order();
    }

    public @Nullable BigFraction at(int index) {
        return rows.get(index / order()).get(index % order());
    }

    /** The value of a cell that is known not to be blank. */
    public BigFraction number(int index) {
        return requireNonNull(at(index));
    }

    public boolean isBlank(int index) {
        return rows.get(index / order()).isBlank(index % order());
    }

    /** All the cells in one list, row by row. */
    public NumberList flat() {
        NumberList cells = new NumberList(size());
        for (NumberList row : rows) {
            cells.addAll(row);
        }
        return cells;
    }

    public IntStream blanks() {
        return IntStream.range(0, size()).filter(this::isBlank);
    }

    /** This grid with its k-th blank filled by the choice at {@code indexes[k]}. */
    public Grid filled(NumberList choices, int[] indexes) {
        List<NumberList> full = new ArrayList<>(order());
        int next = 0;
        for (NumberList row : rows) {
            NumberList cells = new NumberList(order());
            for (int column = 0; column < order(); column++) {
                boolean blank = row.isBlank(column);
                cells.addFrom(blank ? choices : row, blank ? indexes[next++] : column);
            }
            full.add(cells);
        }
        return new Grid(full);
    }

    /** The numbers that are written in, row by row. */
    public List<BigFraction> clues() {
        List<BigFraction> clues = new ArrayList<>();
        for (NumberList row : rows) {
            for (int column = 0; column < row.size(); column++) {
                if (!row.isBlank(column)) {
                    clues.add(requireNonNull(row.get(column)));
                }
            }
        }
        return Collections.unmodifiableList(clues);
    }

    /** The rows as lists, with null for a blank. Cells are made as they are asked for. */
    public List<List<@Nullable BigFraction>> asLists() {
        return Lists.transform(rows, NumberList::asList);
    }
}
