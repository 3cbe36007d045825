package org.magicsquares.algorithm.verify;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.magicsquares.Client;
import org.magicsquares.Needs;
import org.magicsquares.algorithm.cube.Cubes;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Meter;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.algorithm.verify.CubeVerdict.CubeProperty;
import tools.jackson.databind.JsonNode;

class CubeVerifierTest {

    /** Changes a cell, given its layer, row and column from 0. */
    private interface Change {
        long of(long cell, int layer, int row, int column);
    }

    /** So far above the cube's own numbers that adding it repeats none of them. */
    private static final long LARGE = 1000;

    private static long[][][] magic(int n) {
        long[][][] cells = new long[n][n][n];
        for (int line = 0; line < n * n; line++) {
            Cubes.ofOrder(n).fill(line / n, line % n, 0, n, cells[line / n][line % n], 0);
        }
        return cells;
    }

    private static CubeVerdict verify(long[][][] cells) {
        return verify(cells, (cell, layer, row, column) -> cell);
    }

    private static CubeVerdict verify(long[][][] cells, Change change) {
        int n = cells.length;
        List<Grid> layers = IntStream.range(0, n)
                .mapToObj(layer ->
                        Grid.of(n, k -> BigFraction.of(change.of(cells[layer][k / n][k % n], layer, k / n, k % n))))
                .toList();
        return CubeVerifier.verify(layers, Notation.PLAIN, Meter.NONE);
    }

    /** 1 at one coordinate, −1 at another and 0 elsewhere, so that it adds nothing to a line along that axis. */
    private static int seesaw(int coordinate, int up, int down) {
        return (coordinate == up ? 1 : 0) - (coordinate == down ? 1 : 0);
    }

    @Test
    @Tag(Needs.SHARED)
    void thePublishedCubesArePerfect() {
        List<JsonNode> published = Needs.sharedCases("cubes.json").toList();
        assertThat(published).hasSize(2).allSatisfy(entry -> {
            CubeVerdict verdict = verify(Client.JSON.treeToValue(entry.get("cube"), long[][][].class));
            assertThat(verdict.magic() && verdict.normal())
                    .as(verdict.summary())
                    .isTrue();
            assertThat(verdict.magicConstant())
                    .isEqualTo(BigFraction.of(entry.get("magicConstant").asInt()));
            assertThat(verdict.properties()).contains(CubeProperty.PERFECT);
        });
    }

    @Test
    void onlyRowsFail() {
        CubeVerdict verdict =
                verify(magic(7), (cell, i, j, k) -> cell + (k == 3 ? LARGE * seesaw(i, 0, 1) * seesaw(j, 0, 1) : 0));
        assertFails(
                verdict,
                "Row 1 of layer 1 adds to 2204. Row 2 of layer 1 adds to 204. Row 1 of layer 2 adds to 204. Row 2 of layer 2 adds to 2204.");
    }

    @Test
    void onlyColumnsFail() {
        CubeVerdict verdict =
                verify(magic(7), (cell, i, j, k) -> cell + (j == 3 ? LARGE * seesaw(i, 0, 1) * seesaw(k, 0, 2) : 0));
        assertFails(
                verdict,
                "Column 1 of layer 1 adds to 2204. Column 3 of layer 1 adds to 204. Column 1 of layer 2 adds to 204. Column 3 of layer 2 adds to 2204.");
    }

    @Test
    void onlyPillarsFail() {
        CubeVerdict verdict =
                verify(magic(7), (cell, i, j, k) -> cell + (i == 3 ? LARGE * seesaw(j, 0, 1) * seesaw(k, 0, 2) : 0));
        assertFails(
                verdict,
                "The pillar through row 1, column 1 adds to 2204. The pillar through row 1, column 3 adds to 204. The pillar through row 2, column 1 adds to 204. The pillar through row 2, column 3 adds to 2204.");
    }

    private static void assertFails(CubeVerdict verdict, String fourLines) {
        assertThat(verdict.magic()).isFalse();
        assertThat(verdict.magicConstant()).isNull();
        assertThat(verdict.summary())
                .isEqualTo("Not magic: 4 of the 151 lines do not add to 1204, the commonest total. " + fourLines);
    }

    @ParameterizedTest
    @CsvSource({"0, 0, top left", "0, 6, top right", "6, 0, bottom left", "6, 6, bottom right"})
    void onlyOneSpaceDiagonalFails(int row, int column, String corner) {
        CubeVerdict verdict = verify(
                magic(7), (cell, i, j, k) -> cell + LARGE * seesaw(i, 0, 1) * seesaw(j, row, 2) * seesaw(k, column, 3));
        assertThat(verdict.magic()).isFalse();
        assertThat(verdict.summary())
                .isEqualTo(
                        "Not magic: 1 of the 151 lines does not add to 1204, the commonest total. The space diagonal from the %s of layer 1 adds to 2204.",
                        corner);
    }

    @Test
    void oneWrongNumberIsFoundWhereverItIs() {
        long[][][] cube = magic(4);
        for (int index = 0; index < 64; index++) {
            long wrong = cube[index / 16][index / 4 % 4][index % 4];
            assertThat(verify(cube, (cell, i, j, k) -> cell == wrong ? 99 : cell)
                            .summary())
                    .endsWith(Words.format(
                            "They all pass through the 99 in layer %d, row %d, column %d.",
                            index / 16 + 1, index / 4 % 4 + 1, index % 4 + 1));
        }
    }

    @Test
    void equalSumsWithRepeatsAreNotMagicOrPerfect() {
        CubeVerdict verdict = verify(magic(3), (cell, i, j, k) -> 5);
        assertThat(verdict.magic()).isFalse();
        assertThat(verdict.magicConstant()).isEqualTo(BigFraction.of(15));
        assertThat(verdict.properties()).containsExactly(CubeProperty.ASSOCIATIVE);
        assertThat(verdict.summary()).contains("not all different", "The number 5 appears 27 times");
    }

    @Test
    void aRepeatIsPlacedAndWhatItReplacedIsMissing() {
        assertThat(verify(magic(3), (cell, i, j, k) -> cell == 21 ? 2 : cell).summary())
                .endsWith(
                        "The number 2 appears twice: layer 2, row 2, column 3; layer 3, row 1, column 2. Of the numbers 1 to 27, it lacks 21.");
    }

    @Test
    void sumsPast64BitsAreExactAndOtherNumbersAreNotNormal() {
        CubeVerdict verdict = verify(magic(3), (cell, i, j, k) -> Long.MAX_VALUE - cell);
        assertThat(verdict.magic()).isTrue();
        assertThat(verdict.normal()).isFalse();
        assertThat(verdict.magicConstant())
                .isEqualTo(BigFraction.of(Long.MAX_VALUE).multiply(3).subtract(42));
    }

    @Test
    void aMagicCubeWithOppositeCellsThatDifferIsNotAssociative() {
        assertThat(verify(magic(7)).properties()).containsExactly(CubeProperty.ASSOCIATIVE);
        CubeVerdict verdict =
                verify(magic(7), (cell, i, j, k) -> cell + LARGE * seesaw(i, 0, 6) * seesaw(j, 1, 5) * seesaw(k, 2, 3));
        assertThat(verdict.magic()).isTrue();
        assertThat(verdict.properties()).isEmpty();
    }

    /** Three Latin cubes, none of which repeats along any diagonal, as the digits of base 11. */
    private static long perfect(long cell, int i, int j, int k) {
        return 121L * ((i + 2 * j + 4 * k) % 11) + 11 * ((i + 4 * j + 2 * k) % 11) + (2 * i + j + 4 * k) % 11 + 1;
    }

    @Test
    void aCubeIsNotPerfectIfADiagonalOfAnyKindOfPlaneFails() {
        long[][][] empty = new long[11][11][11];
        assertThat(verify(empty, CubeVerifierTest::perfect).properties()).contains(CubeProperty.PERFECT);
        // Eight cells change. Only two are on a diagonal, and those diagonals are parallel.
        assertImperfect(0, 1, 1, "layer 1, row 1, column 1 to layer 1, row 11, column 11");
        assertImperfect(0, 1, 9, "layer 1, row 1, column 11 to layer 1, row 11, column 1");
        assertImperfect(1, 0, 1, "layer 1, row 1, column 1 to layer 11, row 1, column 11");
        assertImperfect(1, 0, 9, "layer 1, row 1, column 11 to layer 11, row 1, column 1");
        assertImperfect(1, 1, 0, "layer 1, row 1, column 1 to layer 11, row 11, column 1");
        assertImperfect(1, 9, 0, "layer 1, row 11, column 1 to layer 11, row 1, column 1");
    }

    private static void assertImperfect(int layer, int row, int column, String diagonal) {
        CubeVerdict verdict = verify(
                new long[11][11][11],
                (cell, i, j, k) -> perfect(cell, i, j, k)
                        + 10 * LARGE * seesaw(i, layer, 2) * seesaw(j, row, 3) * seesaw(k, column, 4));
        assertThat(verdict.magic()).as(verdict.summary()).isTrue();
        assertThat(verdict.properties()).isEmpty();
        assertThat(verdict.summary()).contains("It is not perfect: the diagonal from " + diagonal + " adds to ");
    }
}
