package org.magicsquares.format.read.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.magicsquares.format.read.line.CellType;
import org.magicsquares.format.read.line.Place;
import org.magicsquares.format.read.line.Row;
import org.magicsquares.format.read.lookahead.RowsAhead;
import org.magicsquares.format.read.table.EmptyFields;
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
 * gap in every row, parts that mostly have equal sums, or the given order.
 *
 * <p>The band is not cut if it is the top of one square that is printed in blocks, as a sudoku is.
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
        Table band = rows.first(rows.runLength(0, rows.span(0) / 2 + BlockEnds.MOST_MARGIN_ROWS, Row::isBare));
        boolean hasEmptyFields = top.filled() < rows.span(0);
        List<Part> parts = hasEmptyFields ? cutAtEmptyColumns(band) : cutEvenly(band);
        if (parts.size() < 2 || cursor.expected().hasOrder(top.filled())) {
            return Optional.empty();
        }
        boolean areSquares =
                hasEmptyFields ? areDividedSquares(band, parts, cursor) : areAdjacentSquares(band, parts, cursor);
        if (!areSquares) {
            return Optional.empty();
        }
        List<Block> blocks = parts.stream()
                .map(part -> Block.ofRowsWithMargins(part.place, part.rows, cursor.finder()))
                .toList();
        return Optional.of(Match.of(band.height(), blocks));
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
        boolean emptyColumnsAreBlanks = cursor.expected().isPuzzle()
                && new BlockEnds(cursor).square(0, EmptyFields.BLANKS).isPresent();
        return !emptyColumnsAreBlanks && !isTopOfOneSquare(band, false, cursor);
    }

    private static boolean areAdjacentSquares(Table band, List<Part> parts, Cursor cursor) {
        boolean partsAddUp =
                Most.of(parts, part -> part.rows.isSemiMagic()) && !Most.of(band.rows(), FlatLists::foldsEvenly);
        boolean hasWiderGaps = !band.any(row -> row.group() != band.height());
        boolean isMeantToBeCut = partsAddUp || hasWiderGaps || cursor.expected().hasOrder(band.height());
        return isMeantToBeCut && !isTopOfOneSquare(band, partsAddUp, cursor);
    }

    /** Parts that add up are one square only if that adds up too, with numbers that mostly differ. Other parts need less. */
    private static boolean isTopOfOneSquare(Table band, boolean partsAddUp, Cursor cursor) {
        if (cursor.expected().hasOrder(band.height())) {
            return false;
        }
        Optional<Table> found =
                new BlockEnds(cursor).square(0, EmptyFields.MARGINS).map(BlockEnds.Extent::square);
        if (found.isEmpty()) {
            return false;
        }
        Table whole = found.get();
        boolean mostlyDifferent = 2 * whole.differentNumbers().size() > whole.height() * whole.height();
        if (partsAddUp) {
            return mostlyDifferent && whole.isSemiMagic();
        }
        return mostlyDifferent || whole.has(CellType.BLANK) || whole.isSemiMagic();
    }
}
