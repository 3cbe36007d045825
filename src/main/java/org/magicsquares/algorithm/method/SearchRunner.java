package org.magicsquares.algorithm.method;

import java.util.Optional;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.StoredSquare;

/** Runs the search that a {@link SquarePlan} needs. It sets the budget, and may remember what was found. */
public interface SearchRunner {
    StoredSquare run(RandomSearch search);

    /** Empty if the search used up its nodes. */
    Optional<Grid> run(PropertySearch search);
}
