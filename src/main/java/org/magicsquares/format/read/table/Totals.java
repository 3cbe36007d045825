package org.magicsquares.format.read.table;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Comparators;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.LineProduct;
import org.magicsquares.algorithm.square.Operation;
import org.magicsquares.algorithm.square.Window;
import org.magicsquares.format.read.line.Cells;
import org.magicsquares.format.read.line.Row;

/** The numbers on some sides of a square, and the evidence that they are the totals, or the products, of its rows and columns. */
final class Totals {

    enum Side {
        ABOVE,
        LEFT,
        BELOW,
        RIGHT
    }

    /**
     * A cell of a margin.
     *
     * @param roughly its {@link Cells#term}
     * @param line the row or column of the square whose total it must be
     */
    private record Total(int row, int column, double roughly, Window line) {}

    private static final Side[] SIDES = Side.values();

    /** A longer product takes too long to form, and so proves nothing. */
    private static final int MOST_PRODUCT_DIGITS = 2_000;

    private final Table table;
    private final int width;
    private final Window square;
    private final int order;
    private final Set<Side> sides;
    private final Operation operation;
    private final List<Total> totals = new ArrayList<>();

    /** How many are clearly right, and clearly wrong, in floating point. That spares nearly every square exact sums. */
    private int right;

    private int wrong;

    Totals(Table table, int width, Window square, Set<Side> sides, Operation operation) {
        this.table = table;
        this.width = width;
        this.square = square;
        this.order = square.height();
        this.sides = sides;
        this.operation = operation;
        for (int k = 0; k < order && !sides.isEmpty() && !isHopeless(); k++) {
            for (Side side : SIDES) {
                if (sides.contains(side)) {
                    add(side, k);
                }
            }
        }
    }

    int count() {
        return sides.size() * order;
    }

    /** What they all are; null if there are none, or they differ. Zeros are what empty lines add to, and set no total. */
    @Nullable
    BigFraction shared() {
        return totals.size() > 1 && areEqual() ? stated(totals.get(0)) : null;
    }

    boolean areOnlyAfterLines() {
        return !sides.contains(Side.ABOVE) && !sides.contains(Side.LEFT);
    }

    /** Once half are wrong and they are unequal, the rest cannot make them even nearly proved. */
    private boolean isHopeless() {
        return wrong > 1 && 2 * wrong >= count() && totals.get(0).roughly != totals.get(1).roughly;
    }

    private void add(Side side, int k) {
        int row = square.top() + k;
        int column = square.left() + k;
        switch (side) {
            case ABOVE -> add(0, column, new Window(square.top(), column, order, 1));
            case BELOW -> add(table.height() - 1, column, new Window(square.top(), column, order, 1));
            case LEFT -> add(row, 0, new Window(row, square.left(), 1, order));
            case RIGHT -> add(row, width - 1, new Window(row, square.left(), 1, order));
        }
    }

    /** A line with a blank has the sum NaN, which is neither right nor wrong. */
    private void add(int row, int column, Window line) {
        double sum = 0;
        // However near 0 a logarithm is, it has the error of a number near 1.
        double leastSize = operation == Operation.PRODUCT ? 1 : 0;
        double size = leastSize;
        for (int r = line.top(); r < line.bottom(); r++) {
            for (int c = line.left(); c < line.right(); c++) {
                double cell = table.cells(r).term(c, operation);
                sum += cell;
                size += Math.abs(cell);
            }
        }
        double stated = table.cells(row).term(column, operation);
        double error = Math.abs(stated - sum);
        boolean cannotBeAResult = Double.isNaN(stated) && table.cells(row).isNumber(column);
        if (cannotBeAResult || Double.isInfinite(size) || error > RoughSums.TOLERANCE * size) {
            wrong++;
        }
        if (stated != 0 && error <= RoughSums.TOLERANCE * (leastSize + Math.abs(stated))) {
            right++;
        }
        totals.add(new Total(row, column, stated, line));
    }

    /** Whether each is exactly the result of its line. Where lines have blanks, other evidence must make up for that. */
    boolean areProved() {
        if (totals.isEmpty()) {
            return cornersFit();
        }
        if (wrong > 0 || !areAllNumbers()) {
            return false;
        }
        int fullLines = 0;
        for (Total total : totals) {
            List<BigFraction> line = numbers(total.line).toList();
            if (line.size() == order) {
                fullLines++;
                if (!isResultOf(line, stated(total))) {
                    return false;
                }
            }
        }
        if (fullLines < totals.size()) {
            return areProvedForAPuzzle(fullLines);
        }
        // Zeros equal the sums of zeros, and ones the products of ones. They prove nothing.
        return cornersFit() && numbers(square).anyMatch(clue -> !clue.equals(operation.identity()));
    }

    private boolean isResultOf(List<BigFraction> numbers, @Nullable BigFraction stated) {
        return !areTooLong(numbers) && operation.resultOf(numbers).equals(stated);
    }

    private boolean areTooLong(List<BigFraction> numbers) {
        return operation == Operation.PRODUCT && LineProduct.isLongerThan(MOST_PRODUCT_DIGITS, numbers);
    }

    private boolean areProvedForAPuzzle(int fullLines) {
        if (order < Row.LEAST_ORDER || !areOnlyAfterLines()) {
            return false;
        }
        if (areEqual() || areOutsideBorders()) {
            return true;
        }
        return fullLines > 0 && (areOneLineTooMany() || exceedClues());
    }

    /** Whether they are on one side of a table that is not square, so that some line cannot be part of the square. */
    private boolean areOneLineTooMany() {
        return sides.size() == 1 && width != table.height();
    }

    /** Whether most are right, or none is wrong and some are right, or they are too large to be cells and could be right. */
    boolean areNearlyProved() {
        if (order < Row.LEAST_ORDER || totals.isEmpty()) {
            return false;
        }
        // A table that could be a square as it stands takes more than a bare majority.
        boolean mostAreRight = 2 * right > totals.size() + (areOneLineTooMany() ? 0 : 1);
        boolean allKnownAreRight = wrong == 0 && right >= 2;
        boolean lookLikeTotals = mostAreRight || allKnownAreRight || lookLikeTargets();
        return lookLikeTotals && areAllNumbers();
    }

    private boolean lookLikeTargets() {
        boolean couldBeRight = areEqual() || wrong == 0 && numbers(square).count() >= order;
        return couldBeRight && exceedClues();
    }

    /** Whether no line comes to its total, and no two totals are the same. */
    boolean areUnconfirmed() {
        return right == 0 && totals.stream().map(this::stated).distinct().count() == totals.size();
    }

    /**
     * Whether the clues are whole numbers from 1 up, and one side's totals come to less than any square of different such
     * numbers does. At order 3 that is 1 + 2 + … + 9 = 45.
     */
    boolean areTooSmallForDifferentCells() {
        double least = IntStream.rangeClosed(1, order * order)
                .mapToDouble(cell -> operation == Operation.SUM ? cell : Math.log10(cell))
                .sum();
        double oneSide = IntStream.range(0, order)
                .mapToDouble(k -> totals.get(k * sides.size()).roughly)
                .sum();
        boolean fallShort = oneSide < least && !RoughSums.agree(oneSide, least);
        return fallShort && numbers(square).allMatch(clue -> clue.signum() > 0 && Exact.isInteger(clue));
    }

    private boolean areAllNumbers() {
        return totals.stream().allMatch(total -> table.cells(total.row).isNumber(total.column));
    }

    private boolean areEqual() {
        double first = totals.get(0).roughly;
        return first != 0
                && first == totals.get(1).roughly
                && totals.stream().map(this::stated).distinct().count() == 1;
    }

    /** Whether a sheet's borders go round the square's rows and no others. */
    private boolean areOutsideBorders() {
        return IntStream.range(0, table.height()).allMatch(k -> {
            boolean isRowOfSquare = k >= square.top() && k < square.bottom();
            return table.rows().get(k).is(Row.Trait.BORDERED) == isRowOfSquare;
        });
    }

    /** Whether each total is more than any clue and, where its line has blanks, more than that line's clues together. */
    private boolean exceedClues() {
        BigFraction least = totals.stream()
                .map(total -> requireNonNullElse(stated(total), BigFraction.ZERO))
                .reduce(Comparators::min)
                .orElseThrow();
        return least.signum() > 0
                && numbers(square).allMatch(clue -> least.compareTo(clue) > 0)
                && totals.stream().allMatch(this::leavesRoomForBlanks);
    }

    private boolean leavesRoomForBlanks(Total total) {
        List<BigFraction> clues = numbers(total.line).toList();
        if (clues.size() == order) {
            return true;
        }
        // The least that a blank usually holds is 1.
        return !areTooLong(clues)
                && switch (operation) {
                    case SUM -> requireNonNull(stated(total)).compareTo(operation.resultOf(clues)) > 0;
                    case PRODUCT -> requireNonNull(stated(total)).compareTo(operation.resultOf(clues)) >= 0;
                };
    }

    /** Where two margins meet there must be no number, or a diagonal's total, the grand total, or the total that all share. */
    private boolean cornersFit() {
        for (int row : new int[] {0, table.height() - 1}) {
            for (int column : new int[] {0, width - 1}) {
                boolean rowIsMargin = row < square.top() || row >= square.bottom();
                boolean columnIsMargin = column < square.left() || column >= square.right();
                if (rowIsMargin && columnIsMargin && !fitsCorner(at(row, column))) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean fitsCorner(@Nullable BigFraction stated) {
        if (stated == null || totals.isEmpty()) {
            return stated == null;
        }
        boolean isSharedTotal = sides.size() > 1 && areEqual() && stated.equals(stated(totals.get(0)));
        return isSharedTotal || cornerLines().stream().anyMatch(line -> isResultOf(line, stated));
    }

    /** The two diagonals and the stated totals of one side, for a square whose totals are all right. */
    private List<List<BigFraction>> cornerLines() {
        List<BigFraction> diagonal = new ArrayList<>();
        List<BigFraction> antidiagonal = new ArrayList<>();
        for (int k = 0; k < order; k++) {
            List<BigFraction> row = numbers(new Window(square.top() + k, square.left(), 1, order))
                    .toList();
            diagonal.add(row.get(k));
            antidiagonal.add(row.get(order - 1 - k));
        }
        List<BigFraction> oneSide = IntStream.range(0, order)
                .mapToObj(k -> requireNonNull(stated(totals.get(k * sides.size()))))
                .toList();
        return List.of(oneSide, diagonal, antidiagonal);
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
