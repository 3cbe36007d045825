package org.magicsquares.format.read.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.magicsquares.algorithm.square.Operation;
import org.magicsquares.format.read.line.CellType;
import org.magicsquares.format.read.line.Place;
import org.magicsquares.format.read.line.Row;
import org.magicsquares.format.read.lookahead.RowsAhead;
import org.magicsquares.format.read.table.EmptyFields;
import org.magicsquares.format.read.table.RoughSums;
import org.magicsquares.format.read.table.Table;

/**
 * Several squares next to each other, in one band of rows.
 *
 * <pre>
 * 8 1 6    2 7 6
 * 3 5 7    9 5 1
 * 4 9 2    4 3 8
 * </pre>
 *
 * If the first row has empty fields inside it, the band is cut at its empty columns, and one of the parts must be a square.
 * Otherwise the band must be several times as wide as it is tall, and something must show that it is meant to be cut: a wider
 * gap in every row, parts that mostly have equal sums, or the given order. But rows that could each list a whole square are
 * left as lists if they fold into equal sums, or if only the order speaks for cutting them.
 *
 * <p>A band ends at a gap. If the order was given and rows for another band follow directly, it ends after that many rows.
 *
 * <p>The band and the rows under it may also be one square that is printed in blocks, as a sudoku is. A given order decides
 * that wherever a gap shows the parts. Otherwise {@link #isLikelierThanItsParts} does, and {@link Tiles} notes the other reading.
 */
public final class SideBySide implements Layout {

    /** @param place where it starts, with its column */
    private record Part(Place place, Table rows) {}

    @Override
    public Optional<Match> match(Cursor cursor) {
        RowsAhead rows = cursor.rows();
        Row top = rows.get(0);
        if (rows.span(0) < 2 * Row.LEAST_ORDER || !top.isBare() || cursor.isTooWideToHold(0)) {
            return Optional.empty();
        }
        Table band = rows.first(bandHeight(cursor));
        boolean hasEmptyFields = top.filled() < rows.span(0);
        List<Part> parts = hasEmptyFields ? cutAtEmptyColumns(band) : cutEvenly(band);
        boolean isRowOfOneSquare = cursor.expected().hasOrder(top.filled());
        if (parts.size() < 2 || isRowOfOneSquare) {
            return Optional.empty();
        }
        Operation operation = cursor.expected().operation();
        boolean partsAddUp = !hasEmptyFields && Majority.of(parts, part -> RoughSums.isSemiMagic(part.rows, operation));
        boolean areSquares =
                hasEmptyFields ? areDividedSquares(band, parts, cursor) : areAdjacentSquares(band, partsAddUp, cursor);
        if (!areSquares) {
            return Optional.empty();
        }
        Optional<Table> whole = wholeSquare(band, cursor);
        boolean orderIsGiven = cursor.expected().hasOrder(band.height());
        if (whole.isPresent() && isLikelierThanItsParts(whole.get(), partsAddUp, orderIsGiven, operation)) {
            return Optional.empty();
        }
        List<Block> blocks = parts.stream()
                .map(part -> Block.ofRowsWithMargins(part.place, part.rows, cursor.finder()))
                .toList();
        Match match = Match.of(band.height(), blocks);
        return Optional.of(
                whole.isEmpty() || orderIsGiven
                        ? match
                        : Tiles.withDoubtNoted(match, whole.get().height()));
    }

    private static int bandHeight(Cursor cursor) {
        RowsAhead rows = cursor.rows();
        Integer order = cursor.expected().order();
        if (order != null && order <= rows.span(0) / 2) {
            boolean anotherBandFollows = rows.runLength(0, 2 * order, Row::isBare) == 2 * order;
            if (anotherBandFollows) {
                return order;
            }
        }
        return rows.runLength(0, rows.span(0) / 2 + BlockEnds.MOST_MARGIN_ROWS, Row::isBare);
    }

    /** Gives no parts if one would be a single column: that is a margin, or the cells are spaced out. */
    private static List<Part> cutAtEmptyColumns(Table band) {
        int[] used = band.filledColumns();
        List<Part> parts = new ArrayList<>();
        int first = 0;
        for (int k = 1; k <= used.length; k++) {
            boolean partEnds = k == used.length || used[k] > used[k - 1] + 1;
            if (partEnds && k - first == 1) {
                return List.of();
            }
            if (partEnds) {
                parts.add(part(band, used[first], used[k - 1] + 1));
                first = k;
            }
        }
        return parts;
    }

    /** Gives no parts unless the rows are equally wide, and that is a multiple of their number. */
    private static List<Part> cutEvenly(Table band) {
        int n = band.height();
        int width = band.width();
        if (n < Row.LEAST_ORDER || width % n != 0 || band.any(row -> row.width() != width)) {
            return List.of();
        }
        return IntStream.range(0, width / n)
                .mapToObj(k -> part(band, k * n, (k + 1) * n))
                .toList();
    }

    private static Part part(Table band, int from, int to) {
        Table columns = band.map(row -> row.slice(from, to));
        Table rows = columns.isEmpty() ? band : columns.withoutEmptyRows();
        return new Part(new Place(rows.place() + ", column", from + 1), rows);
    }

    private static boolean areDividedSquares(Table band, List<Part> parts, Cursor cursor) {
        boolean oneIsASquare = parts.stream()
                .anyMatch(part -> part.rows.height() >= Row.LEAST_ORDER
                        && cursor.finder().find(part.rows, EmptyFields.MARGINS).isPresent());
        if (!oneIsASquare) {
            return false;
        }
        // In a puzzle, the empty columns may be blanks.
        boolean mayBeOnePuzzle =
                cursor.expected().isPuzzle() && !cursor.expected().hasOrder(band.height());
        return !mayBeOnePuzzle
                || new BlockEnds(cursor).square(0, EmptyFields.BLANKS).isEmpty();
    }

    private static boolean areAdjacentSquares(Table band, boolean partsAddUp, Cursor cursor) {
        int n = band.height();
        boolean hasWiderGaps = hasWiderGaps(band);
        boolean rowsCouldBeLists = band.width() == n * n;
        if (rowsCouldBeLists && cursor.expected().isCube()) {
            // A magic cube's sums are equal on both readings.
            return hasWiderGaps;
        }
        if (rowsCouldBeLists) {
            return (partsAddUp || hasWiderGaps)
                    && !Majority.of(
                            band.rows(),
                            row -> FlatLists.foldsEvenly(row, cursor.expected().operation()));
        }
        return partsAddUp || hasWiderGaps || cursor.expected().hasOrder(n);
    }

    private static boolean hasWiderGaps(Table band) {
        return band.all(row -> row.cellsBeforeWideGap() == band.height());
    }

    /** The one square that the band makes with the rows under it, unless the given order and a gap rule that out. */
    private static Optional<Table> wholeSquare(Table band, Cursor cursor) {
        RowsAhead rows = cursor.rows();
        boolean hasGapUnder = rows.gapAbove(band.height()).isWiderThan(rows.spacing(0));
        boolean partsShow = hasGapUnder || hasWiderGaps(band) || band.hasEmptyCells();
        if (cursor.expected().hasOrder(band.height()) && partsShow) {
            return Optional.empty();
        }
        return new BlockEnds(cursor).square(0, EmptyFields.MARGINS).map(BlockEnds.Extent::square);
    }

    /**
     * To beat parts that have equal sums, the whole needs both equal sums and numbers that mostly differ. To beat other parts,
     * numbers that mostly differ are enough. With no order given, so are blanks or equal sums.
     */
    private static boolean isLikelierThanItsParts(
            Table whole, boolean partsAddUp, boolean orderIsGiven, Operation operation) {
        boolean mostlyDifferent = 2 * whole.differentNumbers().size() > whole.height() * whole.height();
        if (partsAddUp) {
            return mostlyDifferent && RoughSums.isSemiMagic(whole, operation);
        }
        boolean isPuzzleOrAddsUp = whole.has(CellType.BLANK) || RoughSums.isSemiMagic(whole, operation);
        return mostlyDifferent || !orderIsGiven && isPuzzleOrAddsUp;
    }
}
