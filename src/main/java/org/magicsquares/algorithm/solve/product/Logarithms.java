package org.magicsquares.algorithm.solve.product;

import java.math.BigInteger;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.solve.constraint.Scale;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.Meter;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Operation;
import org.magicsquares.algorithm.square.Refusal;

/**
 * Exact logarithms for the numbers that some primes make. A number's prime exponents are the digits of its logarithm, in a
 * base so large that no digit ever carries. With the primes 2 and 3, 12 is 2²·3, so its digits are 2 and 1. Multiplying
 * numbers then adds their logarithms.
 */
public final class Logarithms implements Scale {
    /** Free blanks are made of these too, whatever the clues are made of. */
    static final List<Integer> SMALL_PRIMES = List.of(2, 3, 5, 7, 11, 13);

    private static final int DIGIT_BITS = 64;
    /** A digit longer than this is no exponent, but what a fraction of the next digit has left behind. */
    private static final int EXPONENT_BITS = 30;

    private static final int MOST_NUMBER_BITS = 1 << 16;
    private static final List<String> ROOTS = List.of("square", "cube", "fourth", "fifth", "sixth");

    private final List<BigInteger> primes;
    private final Notation notation;
    private final Meter meter;

    /** @param numbers positive ones, for which it refuses any that cannot be factorised */
    public Logarithms(Collection<BigFraction> numbers, Notation notation, Meter meter) {
        Factoriser factoriser = new Factoriser(meter);
        SMALL_PRIMES.forEach(prime -> factoriser.add(BigInteger.valueOf(prime)));
        for (BigFraction number : new LinkedHashSet<>(numbers)) {
            factoriser.add(Exact.numerator(number));
            factoriser.add(Exact.denominator(number));
        }
        this.primes = factoriser.primes();
        this.notation = notation;
        this.meter = meter;
    }

    /** The logarithm of a number that is made of these primes. */
    public BigFraction of(BigFraction number) {
        return of(primes.stream()
                .mapToInt(
                        prime -> exponent(Exact.numerator(number), prime) - exponent(Exact.denominator(number), prime))
                .toArray());
    }

    private int exponent(BigInteger number, BigInteger prime) {
        int exponent = 0;
        for (BigInteger rest = number; rest.mod(prime).signum() == 0; rest = rest.divide(prime)) {
            exponent++;
        }
        meter.work(exponent);
        return exponent;
    }

    /** @param exponents of the primes, ascending */
    BigFraction of(int[] exponents) {
        BigInteger logarithm = BigInteger.ZERO;
        for (int k = exponents.length - 1; k >= 0; k--) {
            logarithm = logarithm.shiftLeft(DIGIT_BITS).add(BigInteger.valueOf(exponents[k]));
        }
        return BigFraction.of(logarithm);
    }

    int primeCount() {
        return primes.size();
    }

    /** Empty if they are not all whole. */
    Optional<int[]> exponents(BigFraction logarithm) {
        BigInteger rest = Exact.numerator(logarithm);
        int[] exponents = new int[primes.size()];
        for (int k = 0; k < exponents.length; k++) {
            BigInteger digit = BigInteger.valueOf(rest.longValue());
            if (digit.bitLength() > EXPONENT_BITS) {
                return Optional.empty();
            }
            exponents[k] = digit.intValue();
            rest = rest.subtract(digit).shiftRight(DIGIT_BITS);
        }
        return Exact.isInteger(logarithm) ? Optional.of(exponents) : Optional.empty();
    }

    @Override
    public Optional<BigFraction> number(BigFraction logarithm) {
        return exponents(logarithm).map(exponents -> BigFraction.of(power(exponents, 1), power(exponents, -1)));
    }

    /** The primes whose exponents have this sign, multiplied out. */
    private BigInteger power(int[] exponents, int sign) {
        BigInteger product = BigInteger.ONE;
        for (int k = 0; k < exponents.length; k++) {
            int exponent = Math.max(0, sign * exponents[k]);
            if (product.bitLength() + (long) exponent * (primes.get(k).bitLength() - 1) > MOST_NUMBER_BITS) {
                throw new Refusal(
                        Refusal.Kind.NUMBERS_TOO_LARGE,
                        "The working reaches a number past 2^%d, which is the limit.",
                        MOST_NUMBER_BITS);
            }
            product = product.multiply(primes.get(k).pow(exponent));
        }
        meter.work(product.bitLength() / Long.SIZE);
        return product;
    }

    @Override
    public String text(Linear value) {
        BigFraction logarithm = value.constant();
        return number(logarithm).map(notation::text).orElseGet(() -> asARoot(logarithm));
    }

    private String asARoot(BigFraction logarithm) {
        for (int k = 0; k < ROOTS.size(); k++) {
            Optional<BigFraction> raised = number(logarithm.multiply(k + 2));
            if (raised.isPresent()) {
                return "the " + ROOTS.get(k) + " root of " + notation.text(raised.get());
            }
        }
        return "a higher root";
    }

    @Override
    public Operation operation() {
        return Operation.PRODUCT;
    }

    @Override
    public Notation notation() {
        return notation;
    }
}
