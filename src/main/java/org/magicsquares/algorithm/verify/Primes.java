package org.magicsquares.algorithm.verify;

import com.google.common.math.LongMath;
import java.math.BigInteger;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.NumberList;

/** Tells whether a grid's numbers are all prime. Past 64 bits a test's cost grows as the cube of the number's length. */
public final class Primes {
    /** The most that one grid's tests may cost, which takes about as long as a search's usual budget. */
    public static final long MOST_NODES = 20_000_000;

    private static final double CUBED_BITS_PER_NODE = 100_000;
    private static final int CERTAINTY = 100;
    /** The product of the primes to 47. */
    private static final BigInteger SMALL_PRIMES = BigInteger.valueOf(614_889_782_588_491_410L);

    private Primes() {}

    /** The most that testing this grid will cost, in nodes. */
    public static long cost(Grid grid) {
        return grid.rows().stream().allMatch(NumberList::isAllLong)
                ? 0
                : Math.min(
                        MOST_NODES,
                        longOnes(grid.rows()).orElse(Set.of()).stream()
                                .mapToLong(Primes::cost)
                                .sum());
    }

    private static long cost(BigInteger number) {
        return (long) (Math.pow(Math.max(number.bitLength(), 512), 3) / CUBED_BITS_PER_NODE);
    }

    /** The numbers that need a costly test; empty if a cheap one shows some cell to be no prime. */
    private static Optional<Set<BigInteger>> longOnes(List<NumberList> rows) {
        Set<BigInteger> numbers = new LinkedHashSet<>();
        for (NumberList row : rows) {
            for (int k = 0; k < row.size(); k++) {
                BigInteger cell = row.numerator(k);
                if (cell.signum() <= 0
                        || !row.denominator(k).equals(BigInteger.ONE)
                        || !(row.isLong(k)
                                ? LongMath.isPrime(cell.longValue())
                                : cell.gcd(SMALL_PRIMES).equals(BigInteger.ONE))) {
                    return Optional.empty();
                }
                if (!row.isLong(k)) {
                    numbers.add(cell);
                }
            }
        }
        return Optional.of(numbers);
    }

    /** False too if that is left undecided, which is then said in {@code notes}. */
    static boolean areAll(ScaledGrid grid, List<String> notes) {
        Optional<Set<BigInteger>> numbers = longOnes(grid.rows());
        long spent = 0;
        for (BigInteger number : numbers.orElse(Set.of())) {
            spent += cost(number);
            if (spent > MOST_NODES) {
                notes.add("Left 'prime' undecided: there are too many long numbers to test.");
                return false;
            }
            grid.meter().work(cost(number));
            if (!number.isProbablePrime(CERTAINTY)) {
                return false;
            }
        }
        return numbers.isPresent();
    }
}
