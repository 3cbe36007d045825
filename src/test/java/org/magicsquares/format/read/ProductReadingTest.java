package org.magicsquares.format.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.magicsquares.algorithm.square.Operation;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.format.read.line.Expected;

class ProductReadingTest {
    private static String read(String body, Operation operation) throws IOException {
        Expected expected = new Expected(Expected.Kind.PUZZLE, null).with(operation);
        return Bodies.text(
                Bodies.read(Bodies.typed(body), expected, Bodies.LIMITS).square());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2^8 2^1 2^6; 2^3 2^5 2^7; 2^4 2^9 2^2",
                "2⁸ 2¹ 2⁶¶2³ 2⁵ 2⁷¶2⁴ 2⁹ 2²",
                "2**8,2,64¶8,2**5,128¶4^2,8^3,4",
                "2^8;2;2^6¶2^3;2^5;2^7¶2^4;2^9;2^2",
                "[[2^8, 2^1, 2^6], [2^3, 2^5, 2^7], [2^4, 2^9, 2^2]]",
                "[[\"2^8\", 2, 64], [8, \"2⁵\", 128], [16, 512, 4]]",
                "2^{8} & 2 & 2^{6} \\\\ 2^3 & 2^5 & 2^7 \\\\ 2^4 & 2^9 & 2^2",
                "2^8 2^1 2^6 2^3 2^5 2^7 2^4 2^9 2^2",
                "2^8 2^1 2^6 = 2^15¶2³ 2⁵ 2⁷ = 2¹⁵¶16 512 4 (product 32768)",
                "2^8 2^1 2^6 2^15¶2^3 2^5 2^7 2^15¶2^4 2^9 2^2 2^15¶2^15 2^15 2^15 2^15"
            })
    void cellsMayBePowers(String body) throws IOException {
        assertThat(read(body, Operation.PRODUCT)).isEqualTo("256 2 64; 8 32 128; 16 512 4");
    }

    @Test
    void anExponentMayBeZeroOrNegative() throws IOException {
        assertThat(read("2^-1 2⁻² 7^0; -2^2 1^99999999 ?; 1 2 3", Operation.PRODUCT))
                .isEqualTo("0.5 0.25 1; -4 1 ?; 1 2 3");
    }

    @ParameterizedTest
    @CsvSource({
        "PRODUCT, 9^999999999, digits",
        "PRODUCT, 9^-99999999999999, digits",
        "PRODUCT, 10^1000, digits",
        "PRODUCT, 0^0, has no value",
        "PRODUCT, 0^-1, has no value",
        "PRODUCT, 2²×3, is not one power",
        "PRODUCT, 0.5^2, is not one power",
        "SUM, 2^5, Work out the power"
    })
    void aPowerThatCannotBeTakenIsRefusedByName(Operation operation, String power, String why) {
        assertThatThrownBy(() -> read(power + " 1 2; 3 4 5; 6 7 8", operation))
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll(power, why);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            PRODUCT | 1 2 3 6¶4 5 1 20¶2 1 7 14¶8 10 21 35                 | 3
            PRODUCT | 1 2 3 6¶4 5 1 20¶2 1 7 14¶8 10 21 1680               | 3
            SUM     | 1 2 9 18¶4 5 1 20¶2 1 7 14¶8 10 63 35                | 4
            SUM     | 1 2 9 12¶4 5 1 10¶2 1 7 10¶7 8 17 13                 | 3
            PRODUCT | 1 2 9 12¶4 5 1 10¶2 1 7 10¶7 8 17 13                 | 4
            SUM     | 3 -4 1 0¶-2 0 2 0¶-1 4 -3 0¶0 0 0 0                  | 3
            PRODUCT | 12 ? 18 216¶? 6 ? 216¶? ? 3 216                      | 3
            PRODUCT | 1 1 1 1¶1 1 1 1¶1 1 1 1¶1 1 1 ?                      | 4
            PRODUCT | 5 0 3 0¶0 5 0 0¶2 0 0 0¶0 0 0 0                      | 4
            PRODUCT | 2^900 2^800 3^0 2^1700¶5 2^999 1/5 2^999¶7 2 3 42    | 3
            """)
    void marginsAreProvedByTheOperationThatWasAskedFor(Operation operation, String body, int order) throws IOException {
        assertThat(read(body, operation).split(";")).hasSize(order);
    }

    @Test
    void sumsBesideASquareOfProductsAreRefused() {
        assertThatThrownBy(() -> read("8 1 6 15¶3 5 7 15¶4 9 2 15", Operation.PRODUCT))
                .hasMessageContaining("look like products, but the lines cannot be shown to multiply to them");
    }
}
