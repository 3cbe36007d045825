package org.magicsquares.format.print;

import com.google.common.math.IntMath;
import com.google.common.primitives.Floats;
import com.google.common.primitives.Ints;
import java.math.RoundingMode;

/**
 * How a section's puzzles share a page.
 *
 * @param cell the side of a cell, in points
 */
record Arrangement(int across, int down, float cell) {
    private static final float MILLIMETRE = PdfCanvas.INCH / 25.4f;
    /** The least in which an adult can write two digits. */
    private static final float SMALLEST_CELL = 8 * MILLIMETRE;

    private static final float COMFORTABLE_CELL = 11 * MILLIMETRE;
    /** How much wider than the smallest legible type an answer is when it is written by hand. */
    private static final float HANDWRITING = 1.5f;

    private static final float LARGEST_CELL = 30 * MILLIMETRE;
    /** 13 mm: room for a child's two or three digits. */
    private static final float SMALLEST_CHILDS_CELL = 37;

    private static final float LARGEST_CHILDS_CELL = 62;
    private static final float CHILDS_DIGIT = 10;

    /** @param perPage one of {@link PrintSetup#PER_PAGE} */
    static Arrangement of(int perPage, PuzzleBlock block, Area room) {
        int across = perPage <= 2 ? 1 : 2;
        int down = perPage / across;
        float cell = block.cellFor(room.column(0, across).row(0, down));
        return new Arrangement(across, down, Math.min(cell, Math.max(LARGEST_CELL, block.legibleCell())));
    }

    /** As many to a page as are comfortable to write in, but with no more places than the section needs. */
    static Arrangement comfortable(PuzzleBlock block, Area room) {
        int count = block.count();
        float comfortable = Math.max(COMFORTABLE_CELL, HANDWRITING * block.legibleCell());
        Arrangement best = of(1, block, room);
        for (int perPage : PrintSetup.PER_PAGE) {
            Arrangement denser = of(perPage, block, room);
            if (best.places() < count && denser.cell >= comfortable) {
                best = denser;
            }
        }
        return best;
    }

    /** Up to two across and three down, with cells for a child's hand. One or two puzzles fill their page. */
    static Arrangement forChildren(PuzzleBlock block, Area room) {
        int count = block.count();
        if (count <= 2) {
            return new Arrangement(1, count, block.cellFor(room.row(0, count)));
        }
        float columns = block.diagram().columns();
        float forWriting = Floats.constrainToRange(
                block.diagram().longestLine() * CHILDS_DIGIT, SMALLEST_CHILDS_CELL, LARGEST_CHILDS_CELL);
        float smallest = Math.max(forWriting, block.legibleCell());
        float largest = Math.max(LARGEST_CHILDS_CELL, smallest);
        int across = room.columnsOf(smallest * columns, 2);
        Area column = room.column(0, across);
        // A grid takes about half of its column's width at the least, so that a page does not look empty.
        float halfFull = (column.width() + Area.GAP) * 0.45f / columns;
        float least = Math.min(Math.max(smallest, halfFull), room.width() / columns);
        int rowsThatFit = (int) (room.height() / (block.height(least, column.width()) + Area.GAP));
        int rowsNeeded = IntMath.divide(count, across, RoundingMode.CEILING);
        int down = Ints.constrainToRange(rowsThatFit, 1, Math.min(3, rowsNeeded));
        return new Arrangement(across, down, Math.min(largest, block.cellFor(column.row(0, down))));
    }

    int places() {
        return across * down;
    }

    /** The places run from left to right, and then down. */
    Area place(int index, Area room) {
        return room.column(index % across, across).row(index / across, down);
    }

    /** Whether the cells can be read, and written in. */
    boolean isLegible(PuzzleBlock block) {
        return cell >= SMALLEST_CELL && cell >= block.legibleCell();
    }
}
