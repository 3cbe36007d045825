package org.magicsquares.algorithm.figure.solve;

import java.util.Optional;
import org.magicsquares.algorithm.solve.constraint.Contradiction;

/** One way in which a person makes progress with a figure. */
interface FigureRule {

    /** Records on the filling what it learns, and says it; or finds nothing to do. */
    Optional<FigureStep> apply(Filling filling) throws Contradiction;
}
