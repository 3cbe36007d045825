package org.magicsquares.algorithm.solve.product;

import com.google.common.math.LongMath;
import java.math.BigInteger;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import org.magicsquares.algorithm.square.Meter;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;

/** Finds the primes that some numbers are made of, by trial division. */
final class Factoriser {
    private static final int LARGEST_TRIAL = 1_000_000;
    private static final int MOST_BITS = 4_096;
    private static final int MOST_PRIMES = 64;
    /** A node pays for dividing this many bits. */
    private static final int BITS_PER_NODE = 256;

    private final SortedSet<BigInteger> primes = new TreeSet<>();
    private final Meter meter;

    Factoriser(Meter meter) {
        this.meter = meter;
    }

    /** Ascending. */
    List<BigInteger> primes() {
        return List.copyOf(primes);
    }

    /** Adds the primes of a positive integer, or refuses it. */
    void add(BigInteger number) {
        if (number.bitLength() > MOST_BITS) {
            throw tooLarge("%s is too large to factorise: the limit is 2^%d.", quoted(number), MOST_BITS);
        }
        BigInteger rest = number;
        for (BigInteger prime : primes) {
            rest = without(rest, prime);
        }
        int divisor = 2;
        while (!rest.equals(BigInteger.ONE)) {
            boolean isPrime = rest.bitLength() < Long.SIZE && LongMath.isPrime(rest.longValue());
            if (!isPrime) {
                divisor = leastDivisor(rest, divisor, number);
            }
            BigInteger prime = isPrime ? rest : BigInteger.valueOf(divisor);
            primes.add(prime);
            rest = without(rest, prime);
            if (primes.size() > MOST_PRIMES) {
                throw tooLarge(
                        "The numbers are made of more than %d different primes, which is the limit.", MOST_PRIMES);
            }
        }
    }

    private int leastDivisor(BigInteger rest, int from, BigInteger whole) {
        for (int divisor = from; divisor <= LARGEST_TRIAL; divisor += divisor == 2 ? 1 : 2) {
            if (divides(BigInteger.valueOf(divisor), rest)) {
                return divisor;
            }
        }
        throw tooLarge(
                "%s is too large to factorise: all its prime factors but one must be below %,d, and that one below 2^63.",
                quoted(whole), LARGEST_TRIAL);
    }

    private BigInteger without(BigInteger number, BigInteger prime) {
        BigInteger rest = number;
        while (divides(prime, rest)) {
            rest = rest.divide(prime);
        }
        return rest;
    }

    private boolean divides(BigInteger divisor, BigInteger number) {
        meter.work(1 + number.bitLength() / BITS_PER_NODE);
        return number.mod(divisor).signum() == 0;
    }

    private static String quoted(BigInteger number) {
        return "The number " + Words.quote(number.toString());
    }

    private static Refusal tooLarge(String reason, Object... arguments) {
        return new Refusal(Refusal.Kind.NUMBERS_TOO_LARGE, reason, arguments);
    }
}
