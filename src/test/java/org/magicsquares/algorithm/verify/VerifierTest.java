package org.magicsquares.algorithm.verify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.magicsquares.Grids;
import org.magicsquares.Needs;
import org.magicsquares.algorithm.construct.Catalogue;
import org.magicsquares.algorithm.find.RandomSquare;
import org.magicsquares.algorithm.square.Dice;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Position;
import org.magicsquares.algorithm.square.Progression;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.square.Step;
import org.magicsquares.algorithm.square.StoredSquare;
import org.magicsquares.algorithm.square.Symmetry;
import org.magicsquares.algorithm.square.Words;
import tools.jackson.databind.JsonNode;

class VerifierTest {

    private static final Set<Property> NOT_IN_THE_DATA = Set.of(Property.ULTRAMAGIC, Property.FRANKLIN, Property.PRIME);

    @TestFactory
    @Tag(Needs.SHARED)
    Stream<DynamicTest> publishedSquaresGetTheirVerdictHoweverTheyAreTurned() {
        return Needs.sharedCases("squares.json")
                .map(entry -> dynamicTest(entry.get("id").asString(), () -> {
                    JsonNode expected = entry.get("expected");
                    for (Symmetry symmetry : Symmetry.values()) {
                        Verdict verdict = Verifier.verify(symmetry.applyTo(Grids.of(entry.get("square"))));
                        assertThat(List.of(
                                        verdict.magic(),
                                        verdict.sums().allEqual(),
                                        verdict.sums().semiMagic(),
                                        verdict.distinct(),
                                        verdict.normal()))
                                .isEqualTo(Stream.of("magic", "equalSums", "semiMagic", "distinct", "normal")
                                        .map(field -> expected.get(field).asBoolean())
                                        .toList());
                        if (verdict.sums().allEqual()) {
                            assertThat(verdict.sums().commonest())
                                    .isEqualTo(Grids.number(
                                            expected.get("magicConstant").asString()));
                        }
                        assertThat(Words.ids(verdict.properties().stream()
                                        .filter(property -> !NOT_IN_THE_DATA.contains(property))
                                        .toList()))
                                .containsExactlyInAnyOrderElementsOf(entry.get("properties")
                                        .valueStream()
                                        .map(JsonNode::asString)
                                        .toList());
                        assertThat(verdict.properties().contains(Property.FRANKLIN))
                                .isEqualTo(entry.get("id").asString().startsWith("franklin"));
                    }
                }));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            8 1 6; 3 5 7; 4 9 2 | Magic: every row, column and diagonal adds to 15, and each number from 1 to 9 appears once. It is associative.
            8 1 6; 3 5 7; 4 8 2 | Not magic: row 3 and column 2 add to 14, the other lines to 15. Change the 8 in row 3, column 2 to 9.
            8 1 6; 7 5 3; 4 9 2 | Not magic: column 1 adds to 19, column 3 adds to 11, the other lines to 15. Exchange the 7 in row 2, column 1 with the 3 in row 2, column 3.
            5 5 5; 5 5 5; 5 5 5 | Not magic: every row, column and diagonal adds to 15, but the numbers are not all different. The number 5 appears more than once.
            1 2; 4 8            | Not magic: no two lines have the same total. Row 1 adds to 3 and row 2 to 12.
            7 0 5; 2 4 6; 3 8 1 | Magic: every row, column and diagonal adds to 12, and no number appears twice.
            0.8 0.1 0.6; 0.3 0.5 0.7; 0.4 0.9 0.2 | Magic: every row, column and diagonal adds to 1.5,
            """)
    void summaries(String grid, String beginning) {
        assertThat(Verifier.verify(Grids.parse(grid)).summary()).startsWith(beginning);
    }

    @Test
    void theFaultyOrderEightSquareGetsItsRepeatedAndMissingNumbers() {
        Verdict verdict = Verifier.verify(Grids.parse("""
                1 63 6 5 60 59 58 8; 56 10 11 12 53 54 15 49; 41 18 19 20 45 22 47 48; 33 26 27 28 29 38 39 40
                32 39 38 36 37 27 26 25; 24 47 43 45 20 46 18 17; 16 50 54 53 12 11 55 9; 57 7 62 61 4 3 2 64"""));
        assertThat(verdict.summary())
                .contains(
                        "adds to 260",
                        "11, 12, 18, 20, 26, 27, 38, 39, 45, 47, 53 and 54 appear twice",
                        "13, 14, 21, 23, 30, 31, 34, 35, 42, 44, 51 and 52 are missing");
        assertThat(verdict.faultCount()).isEqualTo(24);
    }

    @Test
    void aSquareOfOtherNumbersLacksNothing() {
        assertThat(Verifier.verify(Grids.parse("7 0 5; 2 4 6; 3 8 1")).faults()).isEmpty();
        assertThat(Verifier.verify(Grids.parse("1 14 14 4; 11 7 6 9; 8 10 10 5; 13 2 3 15"))
                        .faults())
                .hasSize(2)
                .allMatch(Fault.Repeated.class::isInstance);
    }

    @Test
    void primesAndUltramagicSquaresAreRecognised() {
        assertThat(Verifier.verify(Grids.parse("17 89 71; 113 59 5; 47 29 101")).properties())
                .contains(Property.PRIME);
        assertThat(Verifier.verify(Grids.parse("2 3; 5 170141183460469231731687303715884105727"))
                        .properties())
                .contains(Property.PRIME);
        assertThat(Verifier.verify(Grids.parse("2 3; 5 1")).properties()).doesNotContain(Property.PRIME);
        assertThat(Verifier.verify(Grids.parse("1 15 22 18 9; 23 19 6 5 12; 10 2 13 24 16; 14 21 20 7 3; 17 8 4 11 25"))
                        .properties())
                .contains(Property.ULTRAMAGIC);
    }

    /** The near misses: magic but not bimagic, bimagic only, bent diagonals wrong, diagonals wrong, two cells exchanged. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            BIMAGIC | 56 34 8 57 18 47 9 31; 33 20 54 48 7 29 59 10; 26 43 13 23 64 38 4 49; 19 5 35 30 53 12 46 60; 15 25 63 2 41 24 50 40; 6 55 17 11 36 58 32 45; 61 16 42 52 27 1 39 22; 44 62 28 37 14 51 21 3 | 56 35 7 57 18 47 9 31; 33 20 54 48 7 29 59 10; 26 43 13 23 64 38 4 49; 19 4 36 30 53 12 46 60; 15 25 63 2 41 24 50 40; 6 55 17 11 36 58 32 45; 61 16 42 52 27 1 39 22; 44 62 28 37 14 51 21 3
            TRIMAGIC | 1 1; 1 1 | 56 34 8 57 18 47 9 31; 33 20 54 48 7 29 59 10; 26 43 13 23 64 38 4 49; 19 5 35 30 53 12 46 60; 15 25 63 2 41 24 50 40; 6 55 17 11 36 58 32 45; 61 16 42 52 27 1 39 22; 44 62 28 37 14 51 21 3
            FRANKLIN | 52 61 4 13 20 29 36 45; 14 3 62 51 46 35 30 19; 53 60 5 12 21 28 37 44; 11 6 59 54 43 38 27 22; 55 58 7 10 23 26 39 42; 9 8 57 56 41 40 25 24; 50 63 2 15 18 31 34 47; 16 1 64 49 48 33 32 17 | 53 60 4 13 20 29 36 45; 13 4 62 51 46 35 30 19; 54 59 5 12 21 28 37 44; 10 7 59 54 43 38 27 22; 56 57 7 10 23 26 39 42; 8 9 57 56 41 40 25 24; 51 62 2 15 18 31 34 47; 15 2 64 49 48 33 32 17
            MULTIPLICATIVE | 2 9 12; 36 6 1; 3 4 18 | 9 12 2; 6 1 36; 4 18 3
            ANTIMAGIC | 2 15 5 13; 16 3 7 12; 9 8 14 1; 6 4 11 10 | 2 15 5 13; 16 3 7 12; 9 8 14 1; 6 4 10 11
            """)
    void aPropertyIsToldFromANearMiss(Property property, String has, String misses) {
        assertThat(Verifier.verify(Grids.parse(has)).properties()).contains(property);
        assertThat(Verifier.verify(Grids.parse(misses)).properties()).doesNotContain(property);
    }

    @Test
    void productsTooLongToFormAreStillCompared() {
        Square exponents = Catalogue.auto(25).square(25);
        IntFunction<BigFraction> power =
                cell -> BigFraction.of(BigInteger.valueOf(97).pow((int) exponents.at(cell / 25, cell % 25)));
        assertThat(Verifier.verify(Grid.of(25, power)).properties()).contains(Property.MULTIPLICATIVE);
        assertThat(Verifier.verify(Grid.of(25, cell -> power.apply(cell).add(cell == 77 ? 1 : 0)))
                        .properties())
                .doesNotContain(Property.MULTIPLICATIVE);
    }

    @Test
    void aGridWithBlanksIsRefused() {
        assertThatThrownBy(() -> Verifier.verify(Grids.parse("1 2; ? ?")))
                .hasMessageContaining("no number in row 2, column 1, and has 2 blanks");
    }

    @Test
    void sumsThatAgreeOnlyAfterOverflowAreUnequal() {
        long big = Long.MAX_VALUE;
        Verdict verdict = Verifier.verify(Grids.parse(big + " " + big + "; -1 -1"));
        assertThat(verdict.sums().rows()).containsExactly(BigFraction.of(big).multiply(2), BigFraction.of(-2));
        assertThat(verdict.sums().semiMagic()).isFalse();
    }

    @Test
    void anyOneChangedCellOrExchangedPairIsRepaired() {
        Random random = new Random(1);
        for (int trial = 0; trial < 600; trial++) {
            int n = 3 + random.nextInt(7);
            Grid natural = Grid.of(RandomSquare.find(n, 0, new Dice(trial)));
            BigFraction scale = trial % 3 == 0 ? BigFraction.of(-2, 7) : BigFraction.ONE;
            Grid magic = Grid.of(n, cell -> natural.number(cell).multiply(scale));
            int a = random.nextInt(n * n);
            int b = (a + 1 + random.nextInt(n * n - 1)) % (n * n);
            BigFraction wrong =
                    magic.number(a).add(random.nextBoolean() ? 1 + random.nextInt(9) : -1 - random.nextInt(99));
            assertThat(Verifier.verify(Grid.of(n, cell -> cell == a ? wrong : magic.at(cell)))
                            .repair())
                    .containsExactly(new Verdict.Change(Position.of(a, n), wrong, magic.number(a)));
            Grid exchanged = Grid.of(n, cell -> magic.at(cell == a ? b : cell == b ? a : cell));
            List<Verdict.Change> repair = Verifier.verify(exchanged).repair();
            Grid repaired = Grids.after(
                    exchanged,
                    List.of(new Step(
                            "",
                            "",
                            repair.stream()
                                    .map(change -> new Step.Cell(change.position(), change.expected()))
                                    .toList())));
            assertThat(repair).hasSize(2);
            assertThat(Verifier.verify(repaired).magic()).isTrue();
        }
    }

    @Test
    void aChangeThatWouldRepeatANumberIsNoRepair() {
        assertThat(Verifier.verify(Grids.parse("4 1 7; 7 4 1; 1 7 9")).repair()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void everyTurnHasOneStandardForm(Symmetry symmetry) {
        assertThat(Grids.text(Verifier.standardForm(symmetry.applyTo(Grids.parse("8 1 6; 3 5 7; 4 9 2")))))
                .isEqualTo("2 7 6; 9 5 1; 4 3 8");
    }

    @Test
    void streamingAgreesWithHolding() {
        Random random = new Random(2);
        for (int trial = 0; trial < 200; trial++) {
            int n = 3 + random.nextInt(6);
            int[] cells = RandomSquare.find(n, 0, new Dice(trial)).cells();
            random.ints(trial % 4, 0, n * n).forEach(cell -> cells[cell] = random.nextInt(2 * n * n) - 5);
            Square square = new Progression(trial % 2, 1).applyTo(new StoredSquare(n, cells));
            Verdict held = Verifier.verify(Grid.of(square));
            Verdict streamed = streamed(square);
            assertThat(List.of(
                            streamed.magic(),
                            streamed.distinct(),
                            streamed.normal(),
                            streamed.faultCount(),
                            streamed.sums().all()))
                    .isEqualTo(List.of(
                            held.magic(),
                            held.distinct(),
                            held.normal(),
                            held.faultCount(),
                            held.sums().all()));
        }
    }

    @Test
    void streamingLeavesUnknownWhatItCannotSee() {
        Verdict verdict =
                streamed(new Progression(-1, -3).applyTo(Catalogue.auto(401).square(401)));
        assertThat(verdict.sums().allEqual()).isTrue();
        assertThat(Arrays.asList(verdict.magic(), verdict.distinct(), verdict.faultCount(), verdict.properties()))
                .containsOnlyNulls();
    }

    private static Verdict streamed(Square square) {
        StreamVerifier verifier = new StreamVerifier(square.order());
        IntStream.range(0, square.order()).forEach(row -> verifier.add(square.row(row)));
        return verifier.verdict();
    }
}
