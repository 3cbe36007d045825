package org.magicsquares.format.read.layout;

import org.magicsquares.algorithm.square.Operation;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.read.line.Expected;
import org.magicsquares.format.read.line.Row;
import org.magicsquares.format.read.table.RoughSums;
import org.magicsquares.format.read.table.Table;

/**
 * A square that may as well be several smaller ones, such as four of order 3 in two rows of two. Nothing but the order can
 * decide, so the rows are read in one way and a note names the other.
 */
final class Tiles {

    /** Nobody sets out squares side by side in a wider table. */
    private static final int WIDEST = 100;

    private Tiles() {}

    /** The match of one square, with a note if that looks like several. */
    static Match withDoubtNoted(Match match, Expected expected) {
        // A cube has as many layers as its order, so their number leaves no doubt.
        boolean isOrderKnown = expected.order() != null || expected.isCube();
        if (isOrderKnown || !(match.blocks().get(0) instanceof Block.Square block)) {
            return match;
        }
        Table square = block.square();
        int n = square.height();
        for (int order = Row.LEAST_ORDER; order <= n / 2 && n <= WIDEST; order++) {
            if (looksLikeTiles(square, order, expected.operation())) {
                return match.noting(Words.format(
                        "Read one square of order %d, which could also be squares of order %d side by side. If it is, give n=%2$d.",
                        n, order));
            }
        }
        return match;
    }

    /** The match of several squares side by side, with a note that they could be one. */
    static Match withDoubtNoted(Match match, int wholeOrder) {
        return match.noting(Words.format(
                "Read squares side by side, which could also be one square of order %d. If they are, give n=%1$d.",
                wholeOrder));
    }

    private static boolean looksLikeTiles(Table square, int order, Operation operation) {
        if (square.height() == 2 * order + 1) {
            return square.isEmptyColumn(order) && square.cells(order).filled() == 0;
        }
        if (square.height() % order != 0) {
            return false;
        }
        boolean hasWiderGaps = square.all(row -> row.cellsBeforeWideGap() == order);
        boolean hasLineBetweenBands = linesApart(square, order) > linesApart(square, 1);
        if (hasWiderGaps || hasLineBetweenBands) {
            return true;
        }
        return tilesAddUp(square, order, operation) && !isSemiMagicWithNoRepeats(square, operation);
    }

    /** How far row k is below the row above it in the file. */
    private static long linesApart(Table square, int k) {
        return square.rows().get(k).place().number()
                - square.rows().get(k - 1).place().number();
    }

    /** Whether in most of the tiles all the rows have one sum, which is not the sum of zeros. */
    private static boolean tilesAddUp(Table square, int order, Operation operation) {
        int across = square.height() / order;
        int addingUp = 0;
        for (int tile = 0; tile < across * across; tile++) {
            int top = tile / across * order;
            int left = tile % across * order;
            double sum = square.cells(top).roughSum(left, left + order, operation);
            int rows = 1;
            while (rows < order
                    && RoughSums.agree(sum, square.cells(top + rows).roughSum(left, left + order, operation))) {
                rows++;
            }
            if (rows == order && sum != 0) {
                addingUp++;
            }
        }
        return 2 * addingUp > across * across;
    }

    /** Several constructions give a magic square whose blocks are magic too. */
    private static boolean isSemiMagicWithNoRepeats(Table square, Operation operation) {
        return RoughSums.isSemiMagic(square, operation)
                && square.differentNumbers().size() == square.height() * square.height();
    }
}
