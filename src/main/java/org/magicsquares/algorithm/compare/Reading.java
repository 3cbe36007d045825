package org.magicsquares.algorithm.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.magicsquares.algorithm.construct.Construction;
import org.magicsquares.algorithm.construct.Walk;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Symmetry;

/**
 * One orientation and one numbering of a method's square, with how much of the grid they explain.
 *
 * @param explained the numbers that are in place and, for a walk, the moves that follow its rule
 * @param moves how many moves of a walk the grid shows
 * @param replays the first wrong move of each walk with one mistake that gives the whole grid
 */
record Reading(Overlay overlay, int explained, int moves, List<WalkProgram.WrongMove> replays) {

    /** Every reading, with the method's own form first. Those that count up come before those that count down. */
    static List<Reading> all(Grid grid, Construction method, Places places) {
        List<Numbering> numberings = new ArrayList<>(Numberings.of(grid));
        // An associative square that counts down is the same square upside down.
        boolean associative = method.guarantees(grid.order()).contains(Property.ASSOCIATIVE);
        if (!associative && grid.isFull()) {
            numberings.addAll(numberings.stream().map(Numbering::countingDown).toList());
        }
        boolean walks = method instanceof Walk && grid.order() > 1;
        List<Reading> readings = new ArrayList<>();
        for (Numbering numbering : numberings) {
            boolean replayable = walks && numbering.hasOnlyDistinctTerms();
            for (Symmetry symmetry : Symmetry.values()) {
                Overlay overlay = new Overlay(places, numbering, symmetry);
                readings.add(walks ? ofWalk(overlay, replayable) : new Reading(overlay, placed(overlay), 0, List.of()));
            }
        }
        return readings;
    }

    private static int placed(Overlay overlay) {
        return (int) overlay.numbers()
                .filter(overlay::holds)
                .filter(overlay::isPlaced)
                .count();
    }

    private static Reading ofWalk(Overlay overlay, boolean replayable) {
        WalkProgram right = WalkProgram.right(overlay);
        int moves = 0;
        int followed = 0;
        for (int number = 2; number <= overlay.size(); number++) {
            if (overlay.holds(number - 1) && overlay.holds(number)) {
                moves++;
                followed += right.makesMoveTo(number, overlay) ? 1 : 0;
            }
        }
        return new Reading(
                overlay, placed(overlay) + followed, moves, replayable ? WalkMistakes.giving(overlay) : List.of());
    }

    boolean isOwnWayUp() {
        return overlay.symmetry() == Symmetry.IDENTITY && !overlay.numbering().countsDown();
    }

    boolean isReplayed() {
        return !replays.isEmpty();
    }

    /** How many cells and moves there are to explain. */
    int evidence() {
        return overlay.numbering().filled() + moves;
    }

    /** Whether the grid holds the method's last number, as the output of a program that ran to its end does. */
    boolean isFinished() {
        return overlay.holds(overlay.size());
    }

    /** Whether no written number is out of place. A program that stops early leaves zeros for the rest. */
    boolean isRightSoFar() {
        OptionalInt first = overlay.firstOutOfPlace();
        if (first.isEmpty()) {
            return true;
        }
        Numbering numbering = overlay.numbering();
        return first.getAsInt() > numbering.highest() && numbering.hasOnlyDistinctTerms();
    }
}
