package org.magicsquares.algorithm.verify;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Line;
import org.magicsquares.algorithm.square.Property;

/** One test for each {@link Property}. Each stops at its first counter-example and visits a cell a few times at most. */
final class PropertyChecks {

    private static final long MOST_PRODUCT_BITS = 1 << 16;

    private final ScaledGrid grid;
    private final LineSums sums;
    private final int n;
    private final Set<Property> found = EnumSet.noneOf(Property.class);
    private final List<String> notes;

    private PropertyChecks(ScaledGrid grid, LineSums sums, List<String> notes) {
        this.grid = grid;
        this.sums = sums;
        this.n = grid.order();
        this.notes = notes;
    }

    /** Those of the tested properties that hold, in their order. Anything left undecided is said in {@code notes}. */
    static List<Property> of(ScaledGrid grid, LineSums sums, Set<Property> tested, List<String> notes) {
        PropertyChecks tests = new PropertyChecks(grid, sums, notes);
        for (Property property : tested) {
            if (tests.holds(property)) {
                tests.found.add(property);
            }
        }
        return List.copyOf(tests.found);
    }

    /** A property may rest on those declared before it. */
    private boolean holds(Property property) {
        boolean equal = sums.allEqual();
        return switch (property) {
            case ASSOCIATIVE -> equal && same(n * n, k -> grid.at(k).add(grid.at(n * n - 1 - k)));
            case PANDIAGONAL ->
                equal && same(2 * n, k -> grid.sum(n, row -> grid.wrapped(row, k < n ? k + row : k - row)));
            case ULTRAMAGIC -> found.containsAll(List.of(Property.ASSOCIATIVE, Property.PANDIAGONAL));
            case COMPACT ->
                n > 1 && same(n * n, k -> grid.sum(4, corner -> grid.wrapped(k / n + corner / 2, k % n + corner % 2)));
            case MOST_PERFECT -> equal && isMostPerfect();
            case CONCENTRIC -> equal && n >= 5 && isConcentric();
            case BIMAGIC -> equal && sameOnEveryLine(line -> grid.sum(line, 2));
            case TRIMAGIC -> found.contains(Property.BIMAGIC) && sameOnEveryLine(line -> grid.sum(line, 3));
            case FRANKLIN -> isFranklin();
            case MULTIPLICATIVE -> isMultiplicative();
            case PRIME -> Primes.areAll(grid, notes);
            case ANTIMAGIC -> !equal && isAntimagic();
            case QUADRANTS -> equal && n % 2 == 0 && same(4, this::quarterSum);
        };
    }

    private BigInteger quarterSum(int quarter) {
        int half = n / 2;
        return grid.sum(half * half, k -> grid.at(quarter / 2 * half + k / half, quarter % 2 * half + k % half));
    }

    private boolean isMostPerfect() {
        return n % 2 == 0
                && found.contains(Property.COMPACT)
                && same(n * n, k -> grid.at(k).add(grid.wrapped(k / n + n / 2, k % n + n / 2)));
    }

    /** Peeling a ring leaves equal sums exactly when it takes the same from every inner row, column and diagonal. */
    private boolean isConcentric() {
        return IntStream.range(0, (n - 3) / 2).allMatch(ring -> {
            int far = n - 1 - ring;
            int inner = far - ring - 1;
            BigInteger pair = grid.at(ring, ring).add(grid.at(far, far));
            return pair.equals(grid.at(ring, far).add(grid.at(far, ring)))
                    && IntStream.rangeClosed(ring + 1, ring + inner)
                            .allMatch(k -> pair.equals(grid.at(k, ring).add(grid.at(k, far)))
                                    && pair.equals(grid.at(ring, k).add(grid.at(far, k))));
        });
    }

    /** Compact, with every half row and half column at half the total, and every bent diagonal at the whole of it. */
    private boolean isFranklin() {
        if (n % 4 != 0 || !sums.semiMagic() || !found.contains(Property.COMPACT)) {
            return false;
        }
        BigInteger total = grid.sum(n, column -> grid.at(0, column));
        return IntStream.range(0, n)
                .allMatch(k -> grid.sum(n / 2, j -> grid.at(k, j)).shiftLeft(1).equals(total)
                        && grid.sum(n / 2, j -> grid.at(j, k)).shiftLeft(1).equals(total)
                        && IntStream.of(1, -1)
                                .allMatch(way -> grid.sum(n, j -> grid.wrapped(j, k + way * Math.min(j, n - 1 - j)))
                                                .equals(total)
                                        && grid.sum(n, j -> grid.wrapped(k + way * Math.min(j, n - 1 - j), j))
                                                .equals(total)));
    }

    /** The 2n + 2 totals are consecutive integers. */
    private boolean isAntimagic() {
        List<BigFraction> sorted = sums.all().stream().sorted().toList();
        return Exact.isInteger(sorted.get(0))
                && IntStream.range(1, sorted.size())
                        .allMatch(k -> sorted.get(k).equals(sorted.get(k - 1).add(1)));
    }

    /**
     * Products too long to form are compared modulo a 256-bit prime. That is drawn from a hash of the cells, so every
     * instance agrees, and no grid can be made to fool it.
     */
    private boolean isMultiplicative() {
        if (grid.mostBits() * n <= MOST_PRODUCT_BITS) {
            return sameOnEveryLine(grid::product);
        }
        Hasher cells = Hashing.sha256().newHasher();
        IntStream.range(0, n * n)
                .mapToObj(grid::at)
                .forEach(cell -> cells.putInt(cell.bitLength()).putBytes(cell.toByteArray()));
        BigInteger prime = new BigInteger(1, cells.hash().asBytes()).setBit(255).nextProbablePrime();
        return sameOnEveryLine(line -> Arrays.stream(line.cells(n))
                .mapToObj(grid::at)
                .reduce(
                        BigInteger.ONE,
                        (product, cell) -> product.multiply(cell).mod(prime)));
    }

    private boolean sameOnEveryLine(Function<Line, BigInteger> measure) {
        List<Line> lines = Line.all(n);
        return same(lines.size(), k -> measure.apply(lines.get(k)));
    }

    private static boolean same(int count, IntFunction<BigInteger> value) {
        BigInteger first = value.apply(0);
        for (int k = 1; k < count; k++) {
            if (!value.apply(k).equals(first)) {
                return false;
            }
        }
        return true;
    }
}
