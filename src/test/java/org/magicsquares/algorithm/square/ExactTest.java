package org.magicsquares.algorithm.square;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.BigInteger;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;

class ExactTest {
    @Test
    void aDecimalIsWrittenExactlyAndWithNoSpareZero() {
        for (int twos = 0; twos < 1000; twos += 37) {
            for (int fives = 0; fives < 1000; fives += twos == 0 ? 1 : 41) {
                BigInteger bottom = BigInteger.valueOf(5).pow(fives).shiftLeft(twos);
                BigFraction value = BigFraction.of(BigInteger.valueOf(-21), bottom);
                assertThat(new BigDecimal(Exact.text(value)).multiply(new BigDecimal(bottom)))
                        .isEqualByComparingTo("-21");
                assertThat(Exact.text(value)).doesNotEndWith("0");
                assertThat(Exact.text(value.divide(11))).contains("/");
            }
        }
    }
}
