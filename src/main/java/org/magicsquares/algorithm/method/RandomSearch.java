package org.magicsquares.algorithm.method;

import org.magicsquares.algorithm.find.RandomSquare;
import org.magicsquares.algorithm.square.Dice;
import org.magicsquares.algorithm.square.StoredSquare;

/** The search for one random square. Equal searches find the same square. */
public record RandomSearch(int order, long seed, int surplus) {
    public StoredSquare run() {
        return RandomSquare.find(order, surplus, new Dice(seed));
    }
}
