package org.magicsquares.format.read.xlsx;

import static java.util.Comparator.comparingInt;

import java.util.BitSet;
import java.util.PriorityQueue;
import java.util.Queue;
import org.magicsquares.format.read.xlsx.Address.Box;

/**
 * A sheet's boxes of one kind, such as its merges, as they cross each row on the way down the sheet. A box is held by its
 * corners, so it costs the same however tall it is. Boxes of one kind do not overlap in a sheet that a spreadsheet wrote.
 */
final class Boxes {
    /** So many take 8 MB to hold. */
    private static final int MOST = 100_000;

    private final String kind;
    private final Queue<Box> below =
            new PriorityQueue<>(comparingInt(box -> box.first().row()));
    private final Queue<Box> crossing =
            new PriorityQueue<>(comparingInt(box -> box.last().row()));
    private final BitSet columns = new BitSet();
    private final BitSet topLeftCorners = new BitSet();

    /** @param kind what a refusal calls them: "merged boxes" */
    Boxes(String kind) {
        this.kind = kind;
    }

    /** Boxes may be added in any order, but only before the first move. */
    void add(Box box) {
        if (below.size() == MOST) {
            throw XlsxRefusals.tooLarge("has a sheet with more than %,d " + kind, MOST);
        }
        below.add(box);
    }

    void moveDownTo(int row) {
        while (!crossing.isEmpty() && crossing.element().last().row() < row) {
            Box passed = crossing.remove();
            columns.clear(passed.first().column(), passed.last().column() + 1);
        }
        topLeftCorners.clear();
        while (!below.isEmpty() && below.element().first().row() <= row) {
            Box reached = below.remove();
            if (reached.last().row() >= row) {
                crossing.add(reached);
                columns.set(reached.first().column(), reached.last().column() + 1);
            }
            if (reached.first().row() == row) {
                topLeftCorners.set(reached.first().column());
            }
        }
    }

    /** The columns of this row that are inside a box. The next move changes them. */
    BitSet columns() {
        return columns;
    }

    /** The columns of this row that hold the first cell of a box. The next move changes them. */
    BitSet topLeftCorners() {
        return topLeftCorners;
    }
}
