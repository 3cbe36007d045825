package org.magicsquares.algorithm.compare;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalInt;
import org.magicsquares.algorithm.square.Position;

/** The mistakes that a program for a walk may have, one at a time. Their number does not grow with the order. */
final class WalkMistakes {
    /** A wrong step or break move goes at most this many rows and columns. */
    private static final int REACH = 3;

    /** A stray number is sought this many steps before the first number that is seen in a wrong cell. */
    private static final int STEPS_BACK = 3;

    private WalkMistakes() {}

    /** The first wrong move of each program with one mistake that gives the whole grid. */
    static List<WalkProgram.WrongMove> giving(Overlay overlay) {
        WalkProgram right = WalkProgram.right(overlay);
        List<WalkProgram> programs = new ArrayList<>();
        if (overlay.form().first().signum() == 0) {
            programs.add(right.takingZeroForEmpty());
        }
        addWrongMoves(right, programs);
        addWrongWraps(right, programs);
        addStrays(right, overlay, programs);

        int highest = overlay.numbering().highest();
        BitSet taken = new BitSet();
        List<WalkProgram.WrongMove> found = new ArrayList<>();
        for (WalkProgram program : programs) {
            taken.clear();
            program.replay(overlay, highest, taken).ifPresent(found::add);
        }
        return found;
    }

    /** A break move that is the step is a program that never looks whether a cell is taken. */
    private static void addWrongMoves(WalkProgram right, List<WalkProgram> programs) {
        int reach = Math.min(REACH, right.order() / 2);
        for (int rows = -reach; rows <= reach; rows++) {
            for (int columns = -reach; columns <= reach; columns++) {
                programs.add(right.withStep(new Position(rows, columns)));
                programs.add(right.withBreak(new Position(rows, columns)));
            }
        }
    }

    private static void addWrongWraps(WalkProgram right, List<WalkProgram> programs) {
        for (WalkProgram.Landing wrong : WalkProgram.Landing.values()) {
            if (wrong != WalkProgram.Landing.ROUND) {
                programs.add(right.withWrap(new WalkProgram.Wrap(wrong, WalkProgram.Landing.ROUND)));
                programs.add(right.withWrap(new WalkProgram.Wrap(WalkProgram.Landing.ROUND, wrong)));
                programs.add(right.withWrap(new WalkProgram.Wrap(wrong, wrong)));
            }
        }
    }

    /** One number goes astray, and may be written over later. A stray first number is a wrong start. */
    private static void addStrays(WalkProgram right, Overlay overlay, List<WalkProgram> programs) {
        OptionalInt seen = overlay.numbers()
                .filter(number -> overlay.holds(number) && !overlay.mayBeEmptyCell(number))
                .filter(number -> !overlay.isPlaced(number))
                .findFirst();
        if (seen.isEmpty()) {
            return;
        }
        Position step = right.moves().step();
        Position back = new Position(-step.row(), -step.column());
        int cell = overlay.cellOf(seen.getAsInt());
        for (int number = seen.getAsInt(); number >= Math.max(1, seen.getAsInt() - STEPS_BACK); number--) {
            programs.add(right.withStray(number, cell));
            cell = right.moved(cell, back);
        }
    }
}
