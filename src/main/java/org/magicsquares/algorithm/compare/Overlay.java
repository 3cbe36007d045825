package org.magicsquares.algorithm.compare;

import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Position;
import org.magicsquares.algorithm.square.Symmetry;

/**
 * A method's square, turned or reflected, and laid over a grid. Cells here are those of the method's own square, and
 * numbers are the method's own. {@link #inGrid} and {@link #form} convert them to the grid's.
 */
record Overlay(Places places, Numbering numbering, Symmetry symmetry) {

    int order() {
        return places.order();
    }

    int size() {
        return order() * order();
    }

    /** The method's numbers, from 1. */
    IntStream numbers() {
        return IntStream.rangeClosed(1, size());
    }

    Form form() {
        return numbering.form(symmetry);
    }

    Position inGrid(int cell) {
        return Position.of(symmetry.move(cell, order()), order());
    }

    /** The cell where the method puts a number. */
    int home(int number) {
        return places.cellOf(number);
    }

    /** The cell where the grid has a number that it {@link #holds}. */
    int cellOf(int number) {
        return symmetry.inverse().move(numbering.cellOf(number), order());
    }

    int numberAt(int cell) {
        return numbering.numberAt(symmetry.move(cell, order()));
    }

    /** What is written in a cell that is not blank. */
    BigFraction valueAt(int cell) {
        return numbering.valueAt(symmetry.move(cell, order()));
    }

    boolean holds(int number) {
        return numbering.holds(number);
    }

    boolean isBlank(int cell) {
        return numbering.isBlank(symmetry.move(cell, order()));
    }

    /** Whether the grid's only copy of a number is a 0 that may also be an empty cell. */
    boolean mayBeEmptyCell(int number) {
        return holds(number) && numbering.mayBeEmpty(numbering.cellOf(number));
    }

    boolean isPlaced(int number) {
        return numberAt(home(number)) == number;
    }

    /** A number that is still to be written in its blank is not out of place. */
    boolean isOutOfPlace(int number) {
        return !isPlaced(number) && (holds(number) || !isBlank(home(number)));
    }

    OptionalInt firstOutOfPlace() {
        return numbers().filter(this::isOutOfPlace).findFirst();
    }

    /** Whether a number is gone, its cell holds a later number that stands nowhere else, and some cell was left empty. */
    boolean seemsWrittenOver(int number) {
        int later = numberAt(home(number));
        boolean gone = !holds(number) || mayBeEmptyCell(number);
        boolean laterStandsOnlyThere = later > number && !numbering.isRepeated(later);
        return gone && laterStandsOnlyThere && numbering.hasEmptyCells();
    }
}
