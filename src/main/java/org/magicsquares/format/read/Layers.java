package org.magicsquares.format.read;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.read.block.Found;
import org.magicsquares.format.read.line.ReadLimits;

/** Collects the squares of a file as the layers of one cube. It refuses as soon as they cannot be that. */
public final class Layers {
    /** The largest cube that is read. It has a million cells, which are all held. */
    public static final int LARGEST_ORDER = 100;

    private final ReadLimits limits;
    private final List<Found.Square> squares = new ArrayList<>();

    Layers(ReadLimits limits) {
        this.limits = limits;
    }

    /** Whether a file that starts with these squares may well be a cube: they are of one order, and share no number. */
    static boolean mayStartWith(Found first, Found second) {
        if (!(first instanceof Found.Square top) || !(second instanceof Found.Square next)) {
            return false;
        }
        int order = top.grid().order();
        return order == next.grid().order()
                && order <= LARGEST_ORDER
                && Collections.disjoint(
                        new HashSet<>(top.grid().clues()), next.grid().clues());
    }

    public List<Grid> grids() {
        return squares.stream().map(Found.Square::grid).toList();
    }

    /** The way that the layers write their numbers. If they differ, it is fractions if any layer has them. */
    public Notation notation() {
        List<Notation> used =
                squares.stream().map(Found.Square::notation).distinct().toList();
        if (used.size() == 1) {
            return used.get(0);
        }
        return used.stream().anyMatch(Notation::fractions) ? Notation.FRACTIONS : Notation.PLAIN;
    }

    void add(Found found) {
        int number = squares.size() + 1;
        if (found instanceof Found.Fault fault) {
            throw fault.why().within("Layer " + number);
        }
        // The reader itself refuses a grid that is too large to hold, since that is past the limit on the order too.
        Found.Square layer = (Found.Square) found;
        limits.requireOrder(layer.grid().order());
        squares.add(layer);
        if (layer.grid().order() != order()) {
            throw new Refusal(
                    Refusal.Kind.NOT_A_CUBE,
                    "Layer %d, which starts at %s, is of order %d, but layer 1 is of order %d. A cube's layers are all of one size.",
                    number,
                    layer.place(),
                    layer.grid().order(),
                    order());
        }
        if (number > order()) {
            throw wrongCount("another starts at " + layer.place());
        }
    }

    void requireWhole() {
        if (squares.isEmpty()) {
            throw noCube();
        }
        if (squares.size() < order()) {
            throw wrongCount("the body has only " + squares.size());
        }
    }

    static Refusal noCube() {
        return new Refusal(
                Refusal.Kind.UNREADABLE_GRID,
                "The body holds no rows of numbers. Send a cube's layers, with an empty line between each and the next.");
    }

    private int order() {
        return squares.get(0).grid().order();
    }

    private Refusal wrongCount(String found) {
        return new Refusal(
                Refusal.Kind.NOT_A_CUBE,
                "A cube of order %d has %s, but %s.",
                order(),
                Words.count(order(), "layer"),
                found);
    }
}
