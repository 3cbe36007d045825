package org.magicsquares.format.read.layout;

import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Operation;
import org.magicsquares.format.read.line.Row;
import org.magicsquares.format.read.lookahead.Gap;
import org.magicsquares.format.read.lookahead.RowsAhead;
import org.magicsquares.format.read.table.EmptyFields;
import org.magicsquares.format.read.table.Faults;
import org.magicsquares.format.read.table.Labels;
import org.magicsquares.format.read.table.RoughSums;
import org.magicsquares.format.read.table.Table;

/**
 * A square with anything else that may belong to it: labels, headings, totals, rules between its rows, and blanks.
 *
 * <pre>
 * top     8  1  6 | 15
 * middle  3  ?  7 | 15
 * bottom  4  9  2 | 15
 * </pre>
 *
 * {@link BlockEnds} tries each place where the rows could end, and takes the tallest block that holds a square. Empty fields
 * are first taken as margins, and then as blanks. When a puzzle is expected it is the other way round.
 *
 * <p>A sparse square does not show its edges. So the block is a fault if a lone number touches it, which may be one of its
 * cells, or if the row under it is one cell wider and has a word, which may be a mistyped last row.
 */
public final class SquareWithMargins implements Layout {

    @Override
    public Optional<Match> match(Cursor cursor) {
        return find(cursor)
                .map(extent -> Match.of(extent.height(), block(extent, cursor)))
                .map(match -> Tiles.withDoubtNoted(match, cursor.expected()));
    }

    private static Optional<BlockEnds.Extent> find(Cursor cursor) {
        BlockEnds ends = new BlockEnds(cursor);
        if (cursor.expected().isPuzzle()) {
            return ends.square(0, EmptyFields.BLANKS).or(() -> ends.square(0, EmptyFields.MARGINS));
        }
        Optional<BlockEnds.Extent> full = ends.square(0, EmptyFields.MARGINS);
        if (full.isPresent() || ends.isTitleOfSquare(EmptyFields.MARGINS)) {
            return full;
        }
        return ends.square(0, EmptyFields.BLANKS);
    }

    private static Block block(BlockEnds.Extent extent, Cursor cursor) {
        Table square = extent.square();
        String name = Labels.name(square.rows());
        Row stray = strayCell(extent, cursor);
        if (stray != null) {
            return new Block.Fault(square.place(), name, Faults.loneCell(stray), null);
        }
        if (mayBeMistypedLastRow(cursor.rows(), extent)) {
            Row below = cursor.rows().get(extent.height());
            return new Block.Fault(square.place(), name, Faults.unreadable(below.withLabelAsCell()), null);
        }
        return new Block.Square(square.place(), name, square);
    }

    private static boolean mayBeMistypedLastRow(RowsAhead rows, BlockEnds.Extent extent) {
        if (!touchesRowAbove(rows, extent.height())) {
            return false;
        }
        Row below = rows.get(extent.height()).withLabelAsCell();
        Table square = extent.square();
        boolean edgeIsInDoubt = square.hasEmptyCells() || below.is(Row.Trait.BORDERED);
        boolean isWiderWithAWord = below.fault() != null && below.cells().span() == square.height() + 1;
        boolean startsNextSquare = touchesRowAbove(rows, extent.height() + 1);
        return edgeIsInDoubt && isWiderWithAWord && !startsNextSquare;
    }

    /** The lone number that may be one of the square's cells, if any. One that gives an order or the total is not in doubt. */
    private static @Nullable Row strayCell(BlockEnds.Extent extent, Cursor cursor) {
        RowsAhead rows = cursor.rows();
        Table square = extent.square();
        int n = square.height();
        boolean isFullSquare = n >= Row.LEAST_ORDER && !square.hasEmptyCells();
        if (isFullSquare || cursor.expected().hasOrder(n) || cursor.isUnderOrder(n)) {
            return null;
        }
        int next = extent.height();
        if (touchesRowAbove(rows, next) && rows.get(next).isLone()) {
            Row below = rows.get(next);
            boolean isExplained =
                    isATotal(below, square, cursor.expected().operation()) || below.givesOrder(rows.span(next + 1));
            return isExplained ? null : below;
        }
        return touchesRowAbove(rows, 0) ? cursor.passed().loneNumber() : null;
    }

    private static boolean touchesRowAbove(RowsAhead rows, int k) {
        return !rows.gapAbove(k).isAtLeast(Gap.Kind.EMPTY_LINE);
    }

    private static boolean isATotal(Row lone, Table square, Operation operation) {
        double number = lone.cells().term(lone.cells().start(), operation);
        return square.height() >= Row.LEAST_ORDER
                && Arrays.stream(RoughSums.of(square, operation)).anyMatch(sum -> RoughSums.agree(sum, number));
    }
}
