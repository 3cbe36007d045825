package org.magicsquares.algorithm.method;

import com.google.common.collect.Sets;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.find.PrimeSquare;
import org.magicsquares.algorithm.find.PropertySquare;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Property;

/**
 * The search for a square with given properties. Equal searches find the same square.
 *
 * @param total null for the numbers 1 to n², or for primes
 */
public record PropertySearch(
        int order, Set<Property> required, @Nullable Long total) {
    /** Empty if the budget ends first. */
    public Optional<Grid> run(Budget budget) {
        return required.contains(Property.PRIME)
                ? PrimeSquare.find(order, Sets.difference(required, Set.of(Property.PRIME)), budget)
                : PropertySquare.find(order, required, total, budget);
    }

    /** Whether a short search shows that {@link #run} will find a square. */
    boolean isSureToSucceed(Budget budget) {
        return required.contains(Property.PRIME)
                ? run(budget).isPresent()
                : PropertySquare.isFoundQuickly(order, required, total, budget);
    }
}
