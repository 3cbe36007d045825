package org.magicsquares.algorithm.construct;

import java.util.ArrayList;
import java.util.List;
import org.magicsquares.algorithm.square.Position;
import org.magicsquares.algorithm.square.Step;
import org.magicsquares.algorithm.square.Words;

/** A walk as a person takes it: step, wrap at the edges, and break when the cell is taken. */
final class WalkSteps {

    private final int order;
    private final Moves moves;
    private final StepRecorder recorder;

    private WalkSteps(int order, Moves moves) {
        this.order = order;
        this.moves = moves;
        this.recorder = new StepRecorder(order);
    }

    static List<Step> of(int order, Moves moves) {
        return new WalkSteps(order, moves).walk();
    }

    private List<Step> walk() {
        Position here = moves.start();
        recorder.write(here.row(), here.column(), 1);
        recorder.endStep(
                "start",
                "Write 1 in %s.",
                here.equals(new Position(0, order / 2)) ? "the middle of the top row" : here.inWords());
        for (int value = 2; value <= order * order; value++) {
            here = advance(here, value);
        }
        return recorder.steps();
    }

    private Position advance(Position here, int value) {
        Position step = moves.step();
        Position next = moved(here, step);
        long blocker = recorder.at(next.row(), next.column());
        if (blocker != 0) {
            next = moved(here, moves.breakMove());
        }
        recorder.write(next.row(), next.column(), value);
        List<String> leaves = edges(here, step, false);
        String move = Character.isDigit(inWords(step).charAt(0))
                ? "The step " + inWords(step)
                : Words.capitalised(inWords(step));
        if (blocker != 0) {
            List<String> entry = edges(here, moves.breakMove(), true);
            String instead = inWords(moves.breakMove()) + " instead"
                    + (entry.isEmpty() ? "" : ", coming in at " + Words.join(entry, "and"));
            if (leaves.size() == 2) {
                recorder.endStep(
                        "corner",
                        "%s leaves by the corner and comes round to the %d, so go %s: write %d.",
                        move,
                        blocker,
                        instead,
                        value);
            } else {
                recorder.endStep(
                        "blocked", "%s is taken by the %d, so go %s: write %d.", move, blocker, instead, value);
            }
        } else if (leaves.isEmpty()) {
            recorder.endStep("move", "Go %s: write %d.", inWords(step), value);
        } else {
            recorder.endStep(
                    "wrap",
                    "%s leaves %s, so come in at %s: write %d.",
                    move,
                    Words.join(leaves, "and"),
                    Words.join(edges(here, step, true), "and"),
                    value);
        }
        return next;
    }

    private Position moved(Position from, Position move) {
        return new Position(
                Math.floorMod((long) from.row() + move.row(), order),
                Math.floorMod((long) from.column() + move.column(), order));
    }

    /** The edges that a move leaves by or, if {@code entering}, comes back in at. */
    private List<String> edges(Position from, Position move, boolean entering) {
        List<String> edges = new ArrayList<>();
        long row = (long) from.row() + move.row();
        long column = (long) from.column() + move.column();
        if (row < 0 || row >= order) {
            edges.add((row < 0) == entering ? "the bottom" : "the top");
        }
        if (column < 0 || column >= order) {
            edges.add((column < 0) == entering ? "the right" : "the left");
        }
        return edges;
    }

    private static String inWords(Position move) {
        boolean diagonal = Math.abs(move.row()) == 1 && Math.abs(move.column()) == 1;
        List<String> parts = new ArrayList<>();
        if (move.row() != 0) {
            parts.add((diagonal ? "" : distance(move.row())) + (move.row() < 0 ? "up" : "down"));
        }
        if (move.column() != 0) {
            parts.add((diagonal ? "" : distance(move.column())) + (move.column() < 0 ? "left" : "right"));
        }
        return Words.join(parts, "and");
    }

    private static String distance(long cells) {
        long length = Math.abs(cells);
        return length == 1 ? "one " : length == 2 ? "two " : length + " ";
    }
}
