package org.magicsquares.format.read.block;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Comparators;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Window;
import org.magicsquares.format.read.line.CellType;
import org.magicsquares.format.read.line.Expected;
import org.magicsquares.format.read.line.Place;
import org.magicsquares.format.read.line.Row;

/**
 * One way to divide a table into a square and at most one margin on each side. Each margin must be proved: headings
 * count from 0 or 1 or are letters, and totals equal their lines' sums. An empty row or column may lie before the totals.
 */
final class Margins {
    /** A cell of a margin that is no heading, and the row or column of the square whose total it must be. */
    private record Total(int row, int column, double roughly, Window line) {}

    private final Table table;
    private final int width;
    private final Window square;
    private final int order;
    private final boolean headsColumns;
    private final boolean headsRows;
    private final List<Total> totals = new ArrayList<>();
    /** How many totals are clearly right, and clearly wrong, in floating point. That spares nearly every square exact sums. */
    private int right;

    private int wrong;

    private Margins(Table table, int width, Window square) {
        this.table = table;
        this.width = width;
        this.square = square;
        this.order = square.height();
        int top = square.top();
        int left = square.left();
        this.headsColumns = top == 1
                && (left == 0
                        ? Headings.headColumns(table.cells(0), table.cells(1), order)
                        : Headings.headColumns(table.cells(0), 1, 1 + order));
        // Under a letter in the corner, as in "a b c" above "d 5 e", letters are cells.
        boolean letterInCorner = top == 1
                && table.cells(0).type(0) == CellType.LETTER
                && table.cells(1).type(0) == CellType.LETTER;
        this.headsRows = left == 1 && !letterInCorner && Headings.headRows(inner());
        for (int k = 0; k < order; k++) {
            Window column = new Window(top, left + k, order, 1);
            Window row = new Window(top + k, left, 1, order);
            addTotalIf(top == 1 && !headsColumns, 0, left + k, column);
            addTotalIf(left == 1 && !headsRows, top + k, 0, row);
            addTotalIf(square.bottom() < table.height(), table.height() - 1, left + k, column);
            addTotalIf(square.right() < width, top + k, width - 1, row);
            int allTotals = totals.size() / (k + 1) * order;
            if (wrong > 1 && 2 * wrong >= allTotals && totals.get(0).roughly != totals.get(1).roughly) {
                break; // Half are wrong and they are unequal, so the rest cannot make them even nearly proved.
            }
        }
    }

    /**
     * The square inside the most margins that can be proved, or null. It refuses a margin that is nearly proved, unless
     * the order was given.
     */
    static @Nullable Table remove(Table rows, Expected expected) {
        Table table = Headings.withCorner(rows);
        int width = table.width();
        int height = table.height();
        Margins proved = null;
        boolean doubtful = false;
        int least = Math.max(width == height ? 2 : 3, Math.max(width, height) - 3);
        for (int order = least; order <= Math.min(width, height); order++) {
            boolean given = expected.hasOrder(order);
            for (int corner = 3; corner >= 0 && (proved == null || given); corner--) {
                Window square = new Window(corner / 2, corner % 2, order, order);
                if (fits(table, width, square)) {
                    Margins way = new Margins(table, width, square);
                    boolean holds = way.isProved();
                    boolean nearly = !holds && way.isNearlyProved();
                    if (given && (holds || nearly)) {
                        return way.square();
                    }
                    proved = holds && proved == null ? way : proved;
                    doubtful |= nearly;
                }
            }
        }
        if (doubtful && (proved == null || proved.order == width && width == height)) {
            Place last = table.rows().get(height - 1).place();
            throw last.unreadable(
                            "the numbers at the edge look like totals, but the lines cannot be shown to add up to them.")
                    .suggest(Option.ORDER.to());
        }
        return proved == null ? null : proved.square();
    }

    /** Whether the table fills the square, and leaves at most one margin below it and one to its right. */
    private static boolean fits(Table table, int width, Window square) {
        int below = table.height() - square.bottom();
        int beside = width - square.right();
        boolean fits = (below == 0
                        || below == 1
                        || below == 2 && table.cells(square.bottom()).filled() == 0)
                && (beside == 0 || beside == 1 || beside == 2 && table.isEmptyColumn(square.right()));
        for (int row = square.top(); fits && row < square.bottom(); row++) {
            fits = table.cells(row).width() >= square.right();
        }
        return fits;
    }

    private void addTotalIf(boolean present, int row, int column, Window line) {
        if (!present) {
            return;
        }
        double sum = 0;
        double size = 0;
        for (int k = 0; k < order; k++) {
            double cell = table.cells(line.top() + Math.min(k, line.height() - 1))
                    .approximately(line.left() + Math.min(k, line.width() - 1));
            sum += cell;
            size += Math.abs(cell);
        }
        double stated = table.cells(row).approximately(column);
        wrong += Double.isInfinite(size) || Math.abs(stated - sum) > Table.TOLERANCE * size ? 1 : 0;
        right += stated != 0 && Math.abs(stated - sum) <= Table.TOLERANCE * Math.abs(stated) ? 1 : 0;
        totals.add(new Total(row, column, stated, line));
    }

    private boolean isProved() {
        if (wrong > 0) {
            return false;
        }
        int fullLines = 0;
        for (Total total : totals) {
            List<BigFraction> line = numbers(total.line).toList();
            if (stated(total) == null
                    || line.size() == order && !Exact.sum(line).equals(stated(total))) {
                return false;
            }
            fullLines += line.size() == order ? 1 : 0;
        }
        if (fullLines == totals.size()) {
            // Zeros equal the sums of zeros, and prove nothing.
            return cornersFit() && (totals.isEmpty() || numbers(square).anyMatch(clue -> clue.signum() != 0));
        }
        // Lines with blanks have no sums to go by, so a puzzle's totals need other evidence.
        boolean outsideBorders = IntStream.range(0, table.height())
                .allMatch(
                        k -> table.rows().get(k).is(Row.Trait.BORDERED) == (k >= square.top() && k < square.bottom()));
        boolean oneLineTooMany = totals.size() == order && width != table.height();
        return order >= 3
                && totals.stream().allMatch(total -> total.row >= square.top() && total.column >= square.left())
                && (totalsAreEqual() || outsideBorders || fullLines > 0 && (oneLineTooMany || totalsExceedClues()));
    }

    /** Whether most of the totals are right, or they are too large to be cells and could be right. */
    private boolean isNearlyProved() {
        return order >= 3
                && !totals.isEmpty()
                && (2 * right > totals.size() + 1
                        || wrong == 0 && right >= 2
                        || (totalsAreEqual() || wrong == 0 && numbers(square).count() >= order) && totalsExceedClues())
                && totals.stream().allMatch(total -> stated(total) != null);
    }

    /** Where two margins meet there is no number, or else a diagonal's total or the grand total. */
    private boolean cornersFit() {
        for (int corner = 0; corner < 4; corner++) {
            int row = corner / 2 * (table.height() - 1);
            int column = corner % 2 * (width - 1);
            boolean outside = (row < square.top() || row >= square.bottom())
                    && (column < square.left() || column >= square.right());
            BigFraction stated = outside ? at(row, column) : null;
            if (stated != null && (totals.isEmpty() || !cornerTotals().contains(stated))) {
                return false;
            }
        }
        return true;
    }

    /** Of a square whose lines are all full. */
    private List<BigFraction> cornerTotals() {
        List<BigFraction> rowSums = new ArrayList<>();
        List<BigFraction> diagonal = new ArrayList<>();
        List<BigFraction> antidiagonal = new ArrayList<>();
        for (int k = 0; k < order; k++) {
            List<BigFraction> row = numbers(new Window(square.top() + k, square.left(), 1, order))
                    .toList();
            rowSums.add(Exact.sum(row));
            diagonal.add(row.get(k));
            antidiagonal.add(row.get(order - 1 - k));
        }
        return List.of(Exact.sum(rowSums), Exact.sum(diagonal), Exact.sum(antidiagonal));
    }

    private boolean totalsAreEqual() {
        double first = totals.get(0).roughly;
        return first != 0
                && first == totals.get(1).roughly
                && totals.stream().map(this::stated).distinct().count() == 1;
    }

    /** Whether each total is more than any clue and, where its line has blanks, more than that line's clues together. */
    private boolean totalsExceedClues() {
        BigFraction least = totals.stream()
                .map(total -> requireNonNullElse(stated(total), BigFraction.ZERO))
                .reduce(Comparators::min)
                .orElseThrow();
        return least.signum() > 0
                && numbers(square).allMatch(clue -> least.compareTo(clue) > 0)
                && totals.stream().allMatch(total -> {
                    List<BigFraction> clues = numbers(total.line).toList();
                    return clues.size() == order
                            || requireNonNull(stated(total)).compareTo(Exact.sum(clues)) > 0;
                });
    }

    private Table square() {
        if (order == table.height() && order == width) {
            return table;
        }
        List<String> notes = new ArrayList<>(table.notes());
        if (headsColumns) {
            Row headings = table.rows().get(0);
            notes.add("Skipped " + headings.place() + " as the column headings: " + headings.quoted() + ".");
        }
        if (headsRows) {
            notes.add(Headings.SKIPPED_FIRST_COLUMN);
        }
        if (!totals.isEmpty()) {
            notes.add("Skipped the " + totals.size() + " numbers in the margins as the lines' totals.");
        }
        return new Table(inner(), notes).map(row -> row.slice(square.left(), square.right()));
    }

    private List<Row> inner() {
        return table.rows().subList(square.top(), square.bottom());
    }

    /** The numbers in a part of the table, without its blanks. A large square's would not all fit in memory at once. */
    private Stream<BigFraction> numbers(Window part) {
        return IntStream.range(0, (int) part.cells())
                .mapToObj(k -> at(part.top() + k / part.width(), part.left() + k % part.width()))
                .filter(Objects::nonNull);
    }

    private @Nullable BigFraction stated(Total total) {
        return at(total.row, total.column);
    }

    private @Nullable BigFraction at(int row, int column) {
        return table.cells(row).isNumber(column) ? table.cells(row).numbers().get(column) : null;
    }
}
