package org.magicsquares.algorithm.square;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;

/** A square of exact numbers that may have blanks: what readers make, and what the checker and the solver take. It cannot be changed. */
public record Grid(List<NumberList> rows) {
    /** Past this, an int cannot count the cells. */
    private static final int LARGEST_ORDER = 46_340;

    public Grid {
        rows = List.copyOf(rows);
        for (NumberList row : rows) {
            checkArgument(row.size() == rows.size(), "A grid of %s rows has a row of %s", rows.size(), row.size());
            row.freeze();
        }
    }

    /** The grid whose cell at each index, counted row by row, is given by the function; null is a blank. */
    public static Grid of(int order, IntFunction<@Nullable BigFraction> cell) {
        requireHoldable(order);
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

    /** Refuses an order whose cells cannot all be held at once. */
    public static void requireHoldable(int order) {
        if (order > LARGEST_ORDER) {
            throw new Refusal(
                    Refusal.Kind.TOO_MANY_CELLS,
                    "A square is held whole up to order %,d, not %,d. Take a row at a time.",
                    LARGEST_ORDER,
                    order);
        }
    }

    public static Grid of(Square square) {
        requireHoldable(square.order());
        return new Grid(IntStream.range(0, square.order())
                .mapToObj(row -> new NumberList(square.row(row).clone(), square.order()))
                .toList());
    }

    /** A copy of the rows. It refuses any that do not make a square. */
    public static Grid of(long[][] rows) {
        requireSquare(rows, row -> row.length);
        return new Grid(Stream.of(rows)
                .map(row -> new NumberList(row.clone(), row.length))
                .toList());
    }

    /** A copy of the rows. It refuses any that do not make a square. */
    public static Grid of(int[][] rows) {
        requireSquare(rows, row -> row.length);
        return new Grid(Stream.of(rows)
                .map(row -> new NumberList(IntStream.of(row).asLongStream().toArray(), row.length))
                .toList());
    }

    private static <R> void requireSquare(@Nullable R @Nullable [] rows, ToIntFunction<R> length) {
        if (rows == null || rows.length == 0) {
            throw new Refusal(Refusal.Kind.NOT_SQUARE, "The array %s.", rows == null ? "is null" : "has no rows");
        }
        for (int index = 0; index < rows.length; index++) {
            R row = rows[index];
            if (row == null) {
                throw new Refusal(Refusal.Kind.NOT_SQUARE, "The row at index %d is null.", index);
            }
            if (length.applyAsInt(row) != rows.length) {
                throw new Refusal(
                        Refusal.Kind.NOT_SQUARE,
                        "The array has %s, but the row at index %d has %s.",
                        Words.count(rows.length, "row"),
                        index,
                        Words.count(length.applyAsInt(row), "number"));
            }
        }
    }

    /** This grid with a blank wherever it has this number. */
    public Grid withBlanks(long mark) {
        return withBlanks(Exact.of(mark));
    }

    Grid withBlanks(BigFraction mark) {
        return of(order(), cell -> mark.equals(at(cell)) ? null : at(cell));
    }

    /** This grid with each number changed, and the same blanks. */
    public Grid map(UnaryOperator<BigFraction> change) {
        return of(order(), cell -> isBlank(cell) ? null : change.apply(number(cell)));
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

    /** Null for a blank. */
    public @Nullable BigFraction at(int row, int column) {
        return rows.get(row).get(Objects.checkIndex(column, order()));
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

    /** Whether it has no blank. */
    public boolean isFull() {
        return blanks().findAny().isEmpty();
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

    /** How many different numbers are written in. */
    public int differentNumbers() {
        return Set.copyOf(clues()).size();
    }

    public boolean repeatsANumber() {
        return differentNumbers() < clues().size();
    }

    /** The rows as lists, with null for a blank. Cells are made as they are asked for. */
    public List<List<@Nullable BigFraction>> asLists() {
        return Lists.transform(rows, NumberList::asList);
    }

    /** A new array of its numbers. It refuses a blank, and a number that is not a 64-bit integer. */
    public long[][] toArray() {
        blanks().findFirst().ifPresent(cell -> {
            throw new Refusal(
                    Refusal.Kind.BLANK_CELLS,
                    "The grid has a blank in %s. Give a number to write for it.",
                    Position.of(cell, order()).inWords());
        });
        return toArray(0);
    }

    /** A new array, with {@code blank} for each blank. It refuses a number that is not a 64-bit integer. */
    public long[][] toArray(long blank) {
        long[][] array = new long[order()][order()];
        for (int row = 0; row < order(); row++) {
            NumberList cells = rows.get(row);
            for (int column = 0; column < order(); column++) {
                if (!cells.isLong(column) && !cells.isBlank(column)) {
                    throw new Refusal(
                            Refusal.Kind.NUMBERS_TOO_LARGE,
                            "The grid has %s in %s, which is not a 64-bit integer.",
                            Exact.fractionText(number(row * order() + column)),
                            new Position(row, column).inWords());
                }
                array[row][column] = cells.isBlank(column) ? blank : cells.longAt(column);
            }
        }
        return array;
    }

    /** A line for each row, with the columns aligned and a dot for a blank. */
    @Override
    public String toString() {
        List<String> cells = IntStream.range(0, size())
                .mapToObj(cell -> isBlank(cell) ? "." : Exact.fractionText(number(cell)))
                .toList();
        int width = cells.stream().mapToInt(String::length).max().orElse(0);
        List<String> padded = Lists.transform(cells, cell -> Strings.padStart(cell, width, ' '));
        return IntStream.range(0, order())
                .mapToObj(row -> String.join(" ", padded.subList(row * order(), (row + 1) * order())))
                .collect(Collectors.joining("\n"));
    }
}
