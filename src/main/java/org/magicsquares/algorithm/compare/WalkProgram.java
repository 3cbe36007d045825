package org.magicsquares.algorithm.compare;

import java.util.BitSet;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.construct.Moves;
import org.magicsquares.algorithm.square.Position;
import org.magicsquares.algorithm.square.Symmetry;

/**
 * A program that takes a uniform-step walk, perhaps with a mistake. It can be replayed against a grid.
 *
 * @param takesZeroForEmpty whether it counts from 0, and takes the cell that holds its 0 for empty
 * @param stray a number that it writes in a cell of its own choosing, to walk on from there
 */
record WalkProgram(
        int order,
        Moves moves,
        Wrap wrap,
        boolean takesZeroForEmpty,
        @Nullable WrongMove stray) {

    /** A number, and the wrong cell that it was written in. */
    record WrongMove(int number, int cell, boolean tookZeroForEmpty) {}

    /** What a program does with a row or a column that is off the grid. */
    record Wrap(Landing rows, Landing columns) {
        static final Wrap RIGHT = new Wrap(Landing.ROUND, Landing.ROUND);
    }

    enum Landing {
        /** The right way. */
        ROUND,
        NEAR_EDGE,
        FAR_EDGE,
        ONE_TOO_FAR;

        int of(int line, int order) {
            if (line >= 0 && line < order) {
                return line;
            }
            return switch (this) {
                case ROUND -> Math.floorMod(line, order);
                case NEAR_EDGE -> line < 0 ? 0 : order - 1;
                case FAR_EDGE -> line < 0 ? order - 1 : 0;
                case ONE_TOO_FAR -> Math.floorMod(line + Integer.signum(line), order);
            };
        }
    }

    static WalkProgram right(Overlay overlay) {
        return new WalkProgram(overlay.order(), overlay.places().moves(Symmetry.IDENTITY), Wrap.RIGHT, false, null);
    }

    WalkProgram withStep(Position step) {
        return new WalkProgram(
                order, new Moves(moves.start(), step, moves.breakMove()), wrap, takesZeroForEmpty, stray);
    }

    WalkProgram withBreak(Position breakMove) {
        return new WalkProgram(
                order, new Moves(moves.start(), moves.step(), breakMove), wrap, takesZeroForEmpty, stray);
    }

    WalkProgram withWrap(Wrap other) {
        return new WalkProgram(order, moves, other, takesZeroForEmpty, stray);
    }

    WalkProgram takingZeroForEmpty() {
        return new WalkProgram(order, moves, wrap, true, stray);
    }

    WalkProgram withStray(int number, int cell) {
        return new WalkProgram(order, moves, wrap, takesZeroForEmpty, new WrongMove(number, cell, false));
    }

    int moved(int cell, Position move) {
        return wrap.rows.of(cell / order + move.row(), order) * order
                + wrap.columns.of(cell % order + move.column(), order);
    }

    /** Whether a number stands where this program would put it, from wherever the grid has the number before. */
    boolean makesMoveTo(int number, Overlay overlay) {
        int from = overlay.cellOf(number - 1);
        int ahead = moved(from, moves.step());
        int blocker = overlay.numberAt(ahead);
        boolean taken = blocker != Numbering.NONE && blocker < number;
        return overlay.cellOf(number) == (taken ? moved(from, moves.breakMove()) : ahead);
    }

    /**
     * Its first wrong move, if it has made one and gives the grid when it stops at the grid's highest number. A replay ends
     * at the first number that the grid contradicts, so most are very short.
     *
     * @param taken an empty set to work in, which is shared to spare memory
     */
    Optional<WrongMove> replay(Overlay overlay, int highest, BitSet taken) {
        WrongMove firstWrong = null;
        int cell = moves.start().index(order);
        for (int number = 1; number <= highest; number++) {
            cell = cellFor(number, cell, taken);
            if (contradicts(overlay, number, cell)) {
                return Optional.empty();
            }
            if (firstWrong == null && cell != overlay.home(number)) {
                firstWrong = new WrongMove(number, cell, takesZeroForEmpty);
            }
            taken.set(cell, number > 1 || !takesZeroForEmpty);
        }
        return Optional.ofNullable(firstWrong);
    }

    private int cellFor(int number, int from, BitSet taken) {
        if (stray != null && stray.number() == number) {
            return stray.cell();
        }
        if (number == 1) {
            return from;
        }
        int ahead = moved(from, moves.step());
        return taken.get(ahead) ? moved(from, moves.breakMove()) : ahead;
    }

    /** A cell ends with the number that was written in it, or with a later one. A number is written only once. */
    private static boolean contradicts(Overlay overlay, int number, int cell) {
        int last = overlay.numberAt(cell);
        boolean standsElsewhere = last != number && overlay.holds(number) && !overlay.mayBeEmptyCell(number);
        return last < number || standsElsewhere;
    }
}
