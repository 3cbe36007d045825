package org.magicsquares.algorithm.solve.product;

import com.google.common.math.LongMath;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.solve.search.Pool;
import org.magicsquares.algorithm.square.Exact;

/**
 * Logarithms that are small enough to search among. Each prime weighs more than all the lighter ones can differ by in a
 * line, so lines have equal weights just when they have equal products.
 */
final class Weights {
    private final Logarithms logarithms;
    private final long[] weights;

    private Weights(Logarithms logarithms, long[] weights) {
        this.logarithms = logarithms;
        this.weights = weights;
    }

    /** Empty if the numbers have too many different primes, or too high powers of them. */
    static Optional<Weights> of(Logarithms logarithms, List<BigFraction> values, int order) {
        List<int[]> exponents = values.stream()
                .map(value -> logarithms.exponents(value).orElseThrow())
                .toList();
        long[] weights = new long[logarithms.primeCount()];
        long next = 1;
        for (int k = 0; k < weights.length; k++) {
            int prime = k;
            IntSummaryStatistics range =
                    exponents.stream().mapToInt(each -> each[prime]).summaryStatistics();
            weights[prime] = next;
            next = LongMath.saturatedMultiply(next, (long) order * (range.getMax() - range.getMin()) + 1);
        }
        return next <= 1L << Pool.VALUE_BITS ? Optional.of(new Weights(logarithms, weights)) : Optional.empty();
    }

    BigFraction of(BigFraction logarithm) {
        int[] exponents = logarithms.exponents(logarithm).orElseThrow();
        return Exact.sum(IntStream.range(0, weights.length)
                .mapToObj(k -> BigFraction.of(weights[k]).multiply(exponents[k]))
                .toList());
    }
}
