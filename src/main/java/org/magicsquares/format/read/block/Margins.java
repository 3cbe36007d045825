package org.magicsquares.format.read.block;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.format.read.line.CellType;
import org.magicsquares.format.read.line.Cells;
import org.magicsquares.format.read.line.Expected;
import org.magicsquares.format.read.line.Row;

/**
 * One way to divide a table into a square and at most one margin on each side. Each margin must be proved: headings
 * count from 0 or 1 or are letters, and totals equal their lines' sums. An empty row or column may lie before the totals.
 */
final class Margins {
    private enum Side {
        TOP,
        LEFT,
        BOTTOM,
        RIGHT
    }

    private final List<Row> table;
    private final int width;
    private final int top;
    private final int left;
    private final int order;
    private final boolean headsColumns;
    private final boolean headsRows;
    /** The margins that are not headings, and so must be totals. */
    private final List<Side> totals = new ArrayList<>(2);

    /** @param top the rows above the square, and {@code left} the columns before it: 0 or 1 */
    private Margins(List<Row> table, int width, int top, int left, int order) {
        this.table = table;
        this.width = width;
        this.top = top;
        this.left = left;
        this.order = order;
        this.headsColumns = top == 1
                && (left == 0
                        ? Headings.headColumns(cells(0), cells(1), order)
                        : Headings.headColumns(cells(0), 1, 1 + order));
        boolean allLetters = top == 1 && cells(0).type(0) == CellType.LETTER && cells(1).type(0) == CellType.LETTER;
        this.headsRows = left == 1 && !allLetters && Headings.headRows(inner());
        addTotals(Side.TOP, top == 1 && !headsColumns);
        addTotals(Side.LEFT, left == 1 && !headsRows);
        addTotals(Side.BOTTOM, top + order < table.size());
        addTotals(Side.RIGHT, left + order < width);
    }

    /**
     * The square inside the most margins that can be proved, or null. It refuses a margin that is nearly proved, unless
     * the order was given.
     */
    static @Nullable Layout remove(List<Row> rows, Expected expected) {
        List<Row> table = Headings.withCorner(rows);
        int width = Tables.widest(table);
        Margins proved = null;
        boolean doubtful = false;
        int least = Math.max(width == table.size() ? 2 : 3, Math.max(width, table.size()) - 3);
        for (int order = least; order <= Math.min(width, table.size()); order++) {
            boolean given = expected.hasOrder(order);
            for (int corner = 3; corner >= 0 && (proved == null || given); corner--) {
                Margins way = fitting(table, width, corner / 2, corner % 2, order);
                boolean holds = way != null && way.isProved();
                boolean nearly = way != null && !holds && way.isNearlyProved();
                if (way != null && given && (holds || nearly)) {
                    return way.layout();
                }
                proved = holds && proved == null ? way : proved;
                doubtful |= nearly;
            }
        }
        if (doubtful && (proved == null || proved.order == Math.min(width, table.size()) && width == table.size())) {
            throw table.get(table.size() - 1)
                    .place()
                    .unreadable(
                            "the numbers at the edge look like totals, but the lines cannot be shown to add up to them.")
                    .suggest(Option.ORDER.to());
        }
        return proved == null ? null : proved.layout();
    }

    private static @Nullable Margins fitting(List<Row> table, int width, int top, int left, int order) {
        int below = table.size() - top - order;
        int beside = width - left - order;
        boolean fits = below >= 0
                && beside >= 0
                && (below < 2 || below == 2 && table.get(top + order).cells().filled() == 0)
                && (beside < 2
                        || beside == 2
                                && table.stream().allMatch(row -> row.cells().isEmpty(left + order)));
        for (int row = top; fits && row < top + order; row++) {
            fits = table.get(row).cells().width() >= left + order;
        }
        return fits ? new Margins(table, width, top, left, order) : null;
    }

    private void addTotals(Side side, boolean present) {
        if (present) {
            totals.add(side);
        }
    }

    private boolean isProved() {
        int unknown = 0;
        for (Side side : totals) {
            for (int k = 0; k < order; k++) {
                if (!cells(row(side, k)).isNumber(column(side, k)) || isFarOff(side, k)) {
                    return false;
                }
                BigFraction sum = sum(line(side, k));
                if (sum != null && !sum.equals(stated(side, k))) {
                    return false;
                }
                unknown += sum == null ? 1 : 0;
            }
        }
        if (unknown == 0) {
            // Zeros equal the sums of zeros, and prove nothing.
            return cornersFit() && (totals.isEmpty() || clues().anyMatch(clue -> clue.signum() != 0));
        }
        // Lines with blanks have no sums to go by, so a puzzle's totals need other evidence.
        boolean outsideBorders = IntStream.range(0, table.size())
                .allMatch(k -> table.get(k).is(Row.Trait.BORDERED) == (k >= top && k < top + order));
        boolean someAgree = unknown < totals.size() * order;
        boolean oneTooMany = totals.size() == 1 && width != table.size();
        return order >= 3
                && !totals.contains(Side.TOP)
                && !totals.contains(Side.LEFT)
                && (areAlike() || outsideBorders || someAgree && (oneTooMany || exceedTheClues()));
    }

    /** Whether most of the totals are right, or they are too large to be cells and could be right. */
    private boolean isNearlyProved() {
        int count = totals.size() * order;
        int wrong = 0;
        int right = 0;
        for (Side side : totals) {
            for (int k = 0; k < order && 2 * wrong < count; k++) {
                double stated = rough(row(side, k), column(side, k));
                wrong += isFarOff(side, k) ? 1 : 0;
                right += stated != 0 && Math.abs(stated - roughSum(side, k)) <= RoughSums.tolerance(stated) ? 1 : 0;
            }
        }
        return order >= 3
                && count > 0
                && (2 * right > count + 1
                        || wrong == 0 && right >= 2
                        || (areAlike() || wrong == 0 && clues().count() >= order) && exceedTheClues())
                && statedTotals().allMatch(Objects::nonNull);
    }

    /** A test in floating point, which spares nearly every square the exact sums. */
    private boolean isFarOff(Side side, int k) {
        double stated = rough(row(side, k), column(side, k));
        double sum = 0;
        double size = 0;
        for (int along = 0; along < order; along++) {
            double cell = roughCell(side, k, along);
            sum += cell;
            size += Math.abs(cell);
        }
        return Double.isInfinite(size) || Math.abs(stated - sum) > RoughSums.tolerance(size);
    }

    private double roughSum(Side side, int k) {
        double sum = 0;
        for (int along = 0; along < order; along++) {
            sum += roughCell(side, k, along);
        }
        return sum;
    }

    /** Where two margins meet there is no number, or else a diagonal's total or the grand total. */
    private boolean cornersFit() {
        for (int corner = 0; corner < 4; corner++) {
            int row = corner / 2 * (table.size() - 1);
            int column = corner % 2 * (width - 1);
            boolean outside = (row < top || row >= top + order) && (column < left || column >= left + order);
            BigFraction stated = outside ? at(row, column) : null;
            if (stated != null
                    && (totals.isEmpty()
                            || !stated.equals(sum(cellsAlong(0, 0, 1, 1)))
                                    && !stated.equals(sum(cellsAlong(0, order - 1, 1, -1)))
                                    && !stated.equals(Exact.sum(clues().toList())))) {
                return false;
            }
        }
        return true;
    }

    private boolean areAlike() {
        Side side = totals.get(0);
        double first = rough(row(side, 0), column(side, 0));
        return first != 0
                && Double.isFinite(first)
                && first == rough(row(side, 1), column(side, 1))
                && statedTotals().distinct().count() == 1;
    }

    /** Whether each total is more than any clue and, where its line has blanks, more than that line's clues together. */
    private boolean exceedTheClues() {
        BigFraction most = clues().max(Comparator.naturalOrder()).orElse(BigFraction.ZERO);
        return totals.stream()
                .allMatch(side -> IntStream.range(0, order).allMatch(k -> {
                    BigFraction stated = stated(side, k);
                    List<BigFraction> known =
                            line(side, k).stream().filter(Objects::nonNull).toList();
                    return stated != null
                            && stated.signum() > 0
                            && stated.compareTo(most) > 0
                            && (known.size() == order || stated.compareTo(Exact.sum(known)) > 0);
                }));
    }

    private Layout layout() {
        if (order == width && order == table.size()) {
            return new Layout(table);
        }
        List<String> notes = new ArrayList<>();
        if (headsColumns) {
            notes.add("Skipped " + table.get(0).place() + " as the column headings: "
                    + table.get(0).quoted() + ".");
        }
        if (headsRows) {
            notes.add("Skipped the first column as the row headings.");
        }
        if (!totals.isEmpty()) {
            notes.add("Skipped the " + totals.size() * order + " numbers in the margins as the lines' totals.");
        }
        return new Layout(
                inner().stream()
                        .map(row -> row.with(row.cells().slice(left, left + order)))
                        .toList(),
                notes);
    }

    private List<Row> inner() {
        return table.subList(top, top + order);
    }

    private Stream<BigFraction> clues() {
        return IntStream.range(0, order * order)
                .mapToObj(k -> at(top + k / order, left + k % order))
                .filter(Objects::nonNull);
    }

    private Stream<@Nullable BigFraction> statedTotals() {
        return totals.stream().flatMap(side -> IntStream.range(0, order).mapToObj(k -> stated(side, k)));
    }

    /** The k-th cell of a margin. */
    private @Nullable BigFraction stated(Side side, int k) {
        return at(row(side, k), column(side, k));
    }

    private int row(Side side, int k) {
        return side == Side.TOP ? 0 : side == Side.BOTTOM ? table.size() - 1 : top + k;
    }

    private int column(Side side, int k) {
        return side == Side.LEFT ? 0 : side == Side.RIGHT ? width - 1 : left + k;
    }

    /** The row or column of the square that the k-th cell of a margin stands beside. */
    private List<@Nullable BigFraction> line(Side side, int k) {
        return side == Side.TOP || side == Side.BOTTOM ? cellsAlong(0, k, 1, 0) : cellsAlong(k, 0, 0, 1);
    }

    private double roughCell(Side side, int k, int along) {
        return side == Side.TOP || side == Side.BOTTOM ? rough(top + along, left + k) : rough(top + k, left + along);
    }

    private List<@Nullable BigFraction> cellsAlong(int row, int column, int down, int right) {
        return IntStream.range(0, order)
                .mapToObj(k -> at(top + row + k * down, left + column + k * right))
                .toList();
    }

    /** Null if the line has a blank. */
    private static @Nullable BigFraction sum(List<@Nullable BigFraction> line) {
        List<BigFraction> numbers = line.stream().filter(Objects::nonNull).toList();
        return numbers.size() < line.size() ? null : Exact.sum(numbers);
    }

    private Cells cells(int row) {
        return table.get(row).cells();
    }

    private @Nullable BigFraction at(int row, int column) {
        return column < cells(row).width() ? cells(row).numbers().get(column) : null;
    }

    private double rough(int row, int column) {
        return RoughSums.rough(cells(row), column);
    }
}
