package org.magicsquares.algorithm.solve;

import java.util.Set;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Property;

/**
 * A grid with blanks, and the rules for filling them.
 *
 * @param numbers null to let the solver choose
 */
public record Problem(
        Grid clues, @Nullable Numbers numbers, @Nullable BigFraction sum, Set<Property> required, int limit) {

    int order() {
        return clues.order();
    }
}
