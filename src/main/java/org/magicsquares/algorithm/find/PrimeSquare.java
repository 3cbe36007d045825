package org.magicsquares.algorithm.find;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Sets;
import com.google.common.math.LongMath;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import java.util.stream.LongStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.solve.constraint.Requirement;
import org.magicsquares.algorithm.solve.search.BoardSearch;
import org.magicsquares.algorithm.solve.search.Pool;
import org.magicsquares.algorithm.solve.search.Solutions;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.theorem.Implications;

/**
 * Finds a magic square of different primes with the smallest possible total. They are all odd, since a 2 would make its
 * lines differ from the rest. So the total has the order's parity, and is at least an n-th of the first n² odd primes' sum.
 */
public final class PrimeSquare {
    public static final int LARGEST_ORDER = 40;

    /** Up to this order every choice of primes is tried. Above it the first choice for a total has always served. */
    public static final int LARGEST_EXHAUSTED_ORDER = 4;

    /** More than order 40 needs. */
    private static final long[] ODD_PRIMES =
            LongStream.range(3, 15_000).filter(LongMath::isPrime).toArray();

    private PrimeSquare() {}

    /**
     * Empty if the budget ends first.
     *
     * @param required properties that have a {@link Requirement}; only the exhausted orders take any
     */
    public static Optional<Grid> find(int n, Set<Property> required, Budget budget) {
        checkArgument(
                n >= 3 && n <= (required.isEmpty() ? LARGEST_ORDER : LARGEST_EXHAUSTED_ORDER),
                "Order %s is out of range",
                n);
        long least = Arrays.stream(ODD_PRIMES, 0, n * n).sum();
        long total = LongMath.divide(least, n, RoundingMode.CEILING);
        Solutions found = new Solutions(1, true);
        Grid empty = Grid.of(n, cell -> null);
        BoardSearch search = new BoardSearch(empty, required, budget, found);
        // What follows from the properties rules a total out far sooner. The square itself comes from the plain search,
        // whose course is what keeps its numbers.
        Solutions probed = new Solutions(1, true);
        Set<Property> implied = Sets.filter(Implications.of(required, n), Requirement::existsFor);
        BoardSearch probe = new BoardSearch(empty, implied, budget, probed);
        for (total += (total + n) % 2; !found.isFull() && budget.spend(1); total += 2) {
            long spare = total * n - least;
            long[] pool = Arrays.copyOf(ODD_PRIMES, n * n);
            if (n <= LARGEST_EXHAUSTED_ORDER) {
                long most = Math.min(total, pool[n * n - 1] + spare);
                long[] all = Arrays.stream(ODD_PRIMES)
                        .takeWhile(prime -> prime <= most)
                        .toArray();
                probe.run(Pool.of(all), BigFraction.of(total));
                if (probed.isFull()) {
                    search.run(Pool.of(all), BigFraction.of(total));
                }
            } else if (raise(pool, n * n - 1, ODD_PRIMES.length, spare)) {
                search.run(Pool.of(pool), BigFraction.of(total));
            }
        }
        return found.list().stream().findFirst();
    }

    /** Replaces the primes up to index {@code last} with later ones, before {@code bound}, to add exactly {@code spare}. */
    private static boolean raise(long[] chosen, int last, int bound, long spare) {
        if (spare == 0 || last < 0) {
            return spare == 0;
        }
        for (int index = last + 1; index < bound && ODD_PRIMES[index] - ODD_PRIMES[last] <= spare; index++) {
            if (raise(chosen, last - 1, index, spare - (ODD_PRIMES[index] - ODD_PRIMES[last]))) {
                chosen[last] = ODD_PRIMES[index];
                return true;
            }
        }
        return false;
    }
}
