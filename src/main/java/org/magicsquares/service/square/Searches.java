package org.magicsquares.service.square;

import com.google.common.collect.Sets;
import com.google.common.primitives.Longs;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.magicsquares.algorithm.find.PrimeSquare;
import org.magicsquares.algorithm.find.PropertySquare;
import org.magicsquares.algorithm.solve.Budget;
import org.magicsquares.algorithm.solve.Dice;
import org.magicsquares.algorithm.solve.RandomSquare;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Progression;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.StoredSquare;
import org.magicsquares.service.capacity.Admission;
import org.magicsquares.service.capacity.ResultCache;
import org.springframework.stereotype.Component;

/** Squares that are searched for once, and then cached. */
@Component
class Searches {
    private static final int CELLS_PER_NODE = 3;

    /** A larger total is searched for at this size, and then shifted. */
    private static final long LARGEST_TOTAL = 1L << 40;

    private record RandomKey(int order, long seed, int surplus) {}

    private record SearchKey(int order, Set<Property> required, long total) {}

    private final ResultCache cache;

    Searches(ResultCache cache) {
        this.cache = cache;
    }

    NumberedSquare random(NumberSequence numbers, long seed, Admission admission) {
        int n = numbers.order();
        Supplier<StoredSquare> search = () -> {
            admission.work((long) n * n / CELLS_PER_NODE);
            return RandomSquare.find(n, numbers.surplus(), new Dice(seed));
        };
        RandomKey key = new RandomKey(n, seed, numbers.surplus());
        return NumberedSquare.of(cache.get(key, admission, search, square -> n * n * Integer.BYTES), numbers);
    }

    /** Empty if the search used up its nodes. It would do so again, so that is cached too. */
    Optional<NumberedSquare> withProperties(NumberSequence numbers, Set<Property> required, Admission admission) {
        int n = numbers.order();
        long asked = numbers.total().longValueExact();
        long shift = (asked - Longs.constrainToRange(asked, -LARGEST_TOTAL, LARGEST_TOTAL)) / n;
        SearchKey key = new SearchKey(n, required, asked - shift * n);
        return cache.get(key, admission, () -> search(key, admission.budget()), found -> n * n * Long.BYTES)
                .map(grid -> NumberedSquare.of(grid, new Progression(shift + 1, 1)));
    }

    private static Optional<Grid> search(SearchKey wanted, Budget budget) {
        Optional<Grid> found = wanted.required.contains(Property.PRIME)
                ? PrimeSquare.find(wanted.order, Sets.difference(wanted.required, Set.of(Property.PRIME)), budget)
                : PropertySquare.find(wanted.order, wanted.required, wanted.total, budget);
        if (found.isEmpty() && budget.isLate()) {
            throw new Refusal(Refusal.Kind.BUSY, "The search ran out of time on a busy machine. Try again shortly.");
        }
        return found;
    }
}
