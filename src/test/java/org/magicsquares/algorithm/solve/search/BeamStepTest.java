package org.magicsquares.algorithm.solve.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class BeamStepTest {
    @Test
    void itsLogarithmAgreesWithTheLibrary() {
        for (double x = 1; x < 1e35; x *= 1.07) {
            assertThat(BeamStep.log(x)).isCloseTo(StrictMath.log(x), within(2e-6));
        }
    }
}
