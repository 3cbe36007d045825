package org.magicsquares.algorithm.construct;

import org.magicsquares.algorithm.square.Square;

/** A construction that fills the grid, and then exchanges pairs of cells. No cell is in two pairs. */
public interface Exchanging extends Construction {

    /** The grid when it is full and no pair has been exchanged. It is not magic. */
    Square beforeExchanges(int order);
}
