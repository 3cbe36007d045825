package org.magicsquares.format.read.line;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.primitives.Bytes;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.magicsquares.algorithm.square.Meter;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.format.read.Bodies;
import org.magicsquares.format.read.GridReader;

class ReadMeterTest {
    /** Its denominators are neighbours, so they share hardly a factor. */
    private static String fractions(int order, int digits, int first) {
        return IntStream.range(0, order * order)
                .mapToObj(k -> "1/" + BigInteger.TEN.pow(digits).add(BigInteger.valueOf(first + k))
                        + ((k + 1) % order == 0 ? "\n" : " "))
                .collect(joining("", "", "\n"));
    }

    private static List<String> batch(byte[] body) throws IOException {
        return Bodies.blocks(body, null, Bodies.LIMITS);
    }

    @Test
    void refusesALongCommonDenominatorAtTheLineWhereItPassesTheLimit() throws IOException {
        assertThat(Bodies.read(Bodies.typed(fractions(3, 220, 0)), false).grid().order())
                .isEqualTo(3);
        assertThatThrownBy(() -> Bodies.read(Bodies.typed(fractions(40, 30, 0)), false))
                .hasMessageContainingAll("By line 2 ", "common denominator has more than 2,000 digits");
    }

    @ParameterizedTest
    @ValueSource(strings = {"¶", "Some words¶", "# note¶", ",,¶", "15¶Total¶"})
    void linesThatHoldNoSquareReportWorkAndSoCanBeStopped(String line) {
        Meter goneAfterAWhile = new Meter() {
            private long spent;

            @Override
            public void work(long nodes) {
                spent += nodes;
                if (spent > 1_000) {
                    throw new Refusal(Refusal.Kind.BUSY, "Stopped.");
                }
            }
        };
        ByteArrayInputStream body = new ByteArrayInputStream(Bodies.typed(line.repeat(90_000)));
        GridReader reader = new GridReader(Bodies.LIMITS, new Expected(Expected.Kind.BATCH, null), goneAfterAWhile);
        assertThatThrownBy(() -> reader.readAll(body, UTF_8, found -> {})).hasMessage("Stopped.");
        assertThat(body.available()).isPositive();
    }

    @Test
    void rowsOfCommasAreNotHeldAtFullWidth() throws IOException {
        String commas = (",".repeat(16_383) + "¶").repeat(250);
        assertThat(batch(Bodies.typed("8,1,6¶3,5,7¶4,9,2¶" + commas))).containsExactly("1:3");
    }

    @Test
    void rowsOfDashesCountAsHeld() {
        String dashes = (",".repeat(100_000) + "-,-¶").repeat(40);
        assertThatThrownBy(() -> batch(Bodies.typed(dashes))).hasMessageContaining("bytes to hold");
    }

    @Test
    void theSquaresOfABatchNeedNoDenominatorInCommon() throws IOException {
        String squares =
                IntStream.range(0, 100).mapToObj(k -> fractions(3, 20, 9 * k)).collect(joining());
        assertThat(batch(Bodies.typed(squares))).hasSize(100).allMatch(block -> block.endsWith(":3"));
    }

    @Test
    void theLongSumsOfEachSquareCountAgainstTheBatch() {
        assertThatThrownBy(() -> batch(Bodies.typed(fractions(3, 200, 0).repeat(100))))
                .hasMessageContaining("more long decimals and fractions than can be checked in time");
    }

    @Test
    void aBatchHasOneAllowanceForItsLongDecimals() {
        int squares = 20_000;
        String header = "{'descr': '>f8', 'fortran_order': False, 'shape': (" + squares + ", 3, 3), }\n";
        ByteBuffer cells = ByteBuffer.allocate(9 * squares * Double.BYTES);
        while (cells.hasRemaining()) {
            cells.putDouble(1e-300);
        }
        byte[] start = {(byte) 0x93, 'N', 'U', 'M', 'P', 'Y', 1, 0, (byte) header.length(), 0};
        assertThatThrownBy(() -> batch(Bytes.concat(start, header.getBytes(UTF_8), cells.array())))
                .hasMessageContaining("more long decimals and fractions than can be checked in time");
    }
}
