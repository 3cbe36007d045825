package org.magicsquares.format.read;

import java.util.List;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.format.read.block.Found;

/**
 * A parameter that is read beside the grid that it came with. The grid tells how many numbers a list should have, and
 * whether the comma of "1,250" is a decimal mark.
 */
@FunctionalInterface
public interface BesideGrid<T> {
    /**
     * @param notation how its numbers were typed
     * @param notes what was assumed in reading it
     */
    record Typed<T>(T value, Notation notation, List<String> notes) {}

    Typed<T> read(Found.Square grid);
}
