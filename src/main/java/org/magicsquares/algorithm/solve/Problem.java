package org.magicsquares.algorithm.solve;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.solve.constraint.Requirement;
import org.magicsquares.algorithm.solve.search.Solutions;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Property;

/**
 * A grid with blanks, and the rules for filling them.
 *
 * @param numbers null to let the solver choose
 * @param required properties that have a {@link Requirement}; any other is refused
 * @param upToSymmetry whether solutions that are rotations or reflections of each other count as one
 */
public record Problem(
        Grid clues,
        @Nullable Numbers numbers,
        @Nullable BigFraction sum,
        Set<Property> required,
        int limit,
        boolean upToSymmetry) {

    public Problem {
        checkArgument(limit >= 1, "The limit must be positive, not %s", limit);
        checkArgument(
                numbers == null || !numbers.isListed() || numbers.list().size() == clues.size(),
                "The list needs one number for each cell");
        Requirement.of(required);
    }

    public Problem(
            Grid clues, @Nullable Numbers numbers, @Nullable BigFraction sum, Set<Property> required, int limit) {
        this(clues, numbers, sum, required, limit, false);
    }

    /** Somewhere to collect its solutions. */
    Solutions noSolutions() {
        return new Solutions(limit, upToSymmetry);
    }

    /** Every number that it states: the clues, any list and any total. */
    public List<BigFraction> given() {
        List<BigFraction> given = new ArrayList<>(clues.clues());
        given.addAll(numbers == null ? List.of() : numbers.list());
        given.addAll(sum == null ? List.of() : List.of(sum));
        return given;
    }

    int order() {
        return clues.order();
    }
}
