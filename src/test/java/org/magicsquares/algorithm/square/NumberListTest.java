package org.magicsquares.algorithm.square;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;

/** Holds the packed forms to {@link BigFraction}, on both sides of the 30 bits that a short fraction's parts may have. */
class NumberListTest {
    private static final int TRIALS = 5_000;

    private final Random random = new Random(1);

    /** Of either sign: a number of up to so many bits, or one beside a power of two. */
    private long number(int mostBits) {
        long power = 1L << random.nextInt(mostBits + 1);
        long size = random.nextBoolean() ? random.nextLong(power) : power + random.nextInt(-1, 2);
        return random.nextBoolean() ? size : -size;
    }

    private BigFraction fraction(int topBits, int bottomBits) {
        long bottom = number(bottomBits);
        return BigFraction.of(number(topBits), bottom == 0 ? 1 : bottom);
    }

    private static NumberList listOf(List<BigFraction> values) {
        NumberList list = new NumberList(0);
        values.forEach(list::add);
        return list;
    }

    private static void assertHolds(NumberList list, List<BigFraction> values) {
        assertThat(list.asList()).isEqualTo(values);
        for (int k = 0; k < values.size(); k++) {
            BigFraction value = values.get(k);
            assertThat(list.isBlank(k)).isEqualTo(value == null);
            if (value != null) {
                BigInteger bottom = value.getDenominator().abs();
                assertThat(list.denominator(k)).as("in lowest terms: %s", value).isEqualTo(bottom);
                assertThat(list.isLong(k))
                        .isEqualTo(bottom.equals(BigInteger.ONE)
                                && list.numerator(k).bitLength() < Long.SIZE);
                assertThat(list.approximately(k)).isCloseTo(value.doubleValue(), withinPercentage(1e-10));
            }
        }
    }

    @Test
    void fractionsAndBlanksComeBackAndSurviveACopy() {
        List<BigFraction> values = Stream.generate(() -> random.nextInt(20) == 0 ? null : fraction(34, 34))
                .limit(TRIALS)
                .toList();
        NumberList list = listOf(values);
        assertHolds(list, values);
        NumberList copy = new NumberList(0);
        copy.addAll(list);
        assertHolds(copy, values);
    }

    @Test
    void aDecimalIsItsDigitsOverAPowerOfTen() {
        NumberList list = new NumberList(0);
        List<BigFraction> values = new ArrayList<>();
        for (int trial = 0; trial < TRIALS; trial++) {
            long digits = trial % 2 == 0 ? number(62) : number(16) * (long) Math.pow(5, random.nextInt(12));
            int places = random.nextInt(13);
            list.addDecimal(digits, places);
            values.add(BigFraction.of(BigInteger.valueOf(digits), BigInteger.TEN.pow(places)));
        }
        assertHolds(list, values);
        assertThat(list).isEqualTo(listOf(values)).hasSameHashCodeAs(listOf(values));
    }

    @Test
    void overOneDenominatorIsExactAndGivesUpOnlyPastThirtyBits() {
        int scaledLists = 0;
        for (int trial = 0; trial < TRIALS; trial++) {
            int bottomBits = random.nextInt(33);
            List<BigFraction> values = Stream.generate(() -> fraction(32, bottomBits))
                    .limit(random.nextInt(1, 7))
                    .toList();
            BigInteger common = values.stream()
                    .map(value -> value.getDenominator().abs())
                    .reduce(BigInteger.ONE, (a, b) -> a.divide(a.gcd(b)).multiply(b));
            boolean fits = common.bitLength() <= 30
                    && values.stream().allMatch(value -> Exact.numerator(value).bitLength() <= 30);
            long[] scaled = listOf(values).overOneDenominator();
            assertThat(scaled != null).as("%s", values).isEqualTo(fits);
            if (scaled != null) {
                scaledLists++;
                assertThat(scaled).hasSize(values.size() + 1).endsWith(common.longValueExact());
                for (int k = 0; k < values.size(); k++) {
                    assertThat(BigFraction.of(scaled[k]))
                            .isEqualTo(values.get(k).multiply(common));
                }
            }
        }
        assertThat(scaledLists).isBetween(TRIALS / 10, TRIALS * 9 / 10);
    }

    @Test
    void aListWithABlankHasNoCommonDenominator() {
        NumberList list = listOf(List.of(BigFraction.of(1, 2)));
        list.add(null);
        assertThat(list.overOneDenominator()).isNull();
    }
}
