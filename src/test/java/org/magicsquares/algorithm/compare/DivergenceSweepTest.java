package org.magicsquares.algorithm.compare;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.magicsquares.Grids;
import org.magicsquares.Sweep;
import org.magicsquares.algorithm.construct.Catalogue;
import org.magicsquares.algorithm.construct.Construction;
import org.magicsquares.algorithm.construct.Moves;
import org.magicsquares.algorithm.construct.Walk;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Position;
import org.magicsquares.algorithm.square.Symmetry;

/** What must be true of every divergence. */
class DivergenceSweepTest {
    /** "two down", or "up" in "up and right". */
    private static final Pattern DIRECTION =
            Pattern.compile("(?i)(?:(one|two|\\d+) )?(?<!the )\\b(up|down|left|right)\\b");

    private static Optional<Divergence> divergence(Grid grid, Construction method) {
        return Optional.ofNullable(Comparison.of(grid, method, Comparison.Allowed.ANY_FORM, 100, Notation.PLAIN)
                .divergence());
    }

    private static List<Construction> walks(int n) {
        return Catalogue.serving(n).stream().filter(Walk.class::isInstance).toList();
    }

    @Test
    void theAdvisedMoveLandsOnTheExpectedCell() {
        followAdvice(3);
        followAdvice(5);
    }

    @Sweep
    @Test
    void theAdvisedMoveLandsOnTheExpectedCellAtLargerOrders() {
        List.of(7, 9, 11).forEach(DivergenceSweepTest::followAdvice);
    }

    private static void followAdvice(int n) {
        Random random = new Random(n);
        for (Construction walk : walks(n)) {
            for (Symmetry symmetry : Symmetry.values()) {
                List<BigFraction> right =
                        symmetry.applyTo(Grid.of(walk.square(n))).clues();
                for (int number = 2; number < n * n; number++) {
                    BigFraction slip = BigFraction.of(number);
                    int stray = right.indexOf(slip.add(1 + random.nextInt(n * n - number)));
                    Grid grid =
                            Grid.of(n, k -> k == stray ? slip : right.get(k).compareTo(slip) < 0 ? right.get(k) : null);
                    Divergence at = divergence(grid, walk).orElse(null);
                    boolean named =
                            at != null && at.value().equals(slip) && !at.text().contains("cannot tell");
                    if (named) {
                        Position from = Position.of(right.indexOf(slip.subtract(1)), n);
                        assertThat(follow(at.text(), from, n)).as(at.text()).isEqualTo(at.expected());
                    } else {
                        // Up to its first break, a walk's few numbers may fit another reflection as well.
                        assertThat(number).isLessThanOrEqualTo(n + 1);
                    }
                }
            }
        }
    }

    /** Makes the move of the last sentence, as a pupil would. */
    private static Position follow(String text, Position from, int n) {
        String rule = text.substring(text.lastIndexOf(". ") + 2);
        Matcher words = DIRECTION.matcher(rule.replaceFirst(".*so go ", ""));
        int row = from.row();
        int column = from.column();
        while (words.find()) {
            String count = words.group(1) == null ? "one" : words.group(1);
            int cells = count.equalsIgnoreCase("one") ? 1 : count.equalsIgnoreCase("two") ? 2 : Integer.parseInt(count);
            switch (Character.toLowerCase(words.group(2).charAt(0))) {
                case 'u' -> row -= cells;
                case 'd' -> row += cells;
                case 'l' -> column -= cells;
                default -> column += cells;
            }
        }
        return new Position(Math.floorMod(row, n), Math.floorMod(column, n));
    }

    @Test
    void aPartOfAnyMethodsSquareHasNoWrongMove() {
        Random random = new Random(20);
        for (int n = 3; n <= 8; n++) {
            for (Construction method : Catalogue.serving(n)) {
                for (Symmetry symmetry : Symmetry.values()) {
                    Grid right = symmetry.applyTo(Grid.of(method.square(n)));
                    assertThat(divergence(Grid.of(n, k -> random.nextBoolean() ? right.at(k) : null), method))
                            .isEmpty();
                }
            }
        }
    }

    @Test
    void aProgramThatNeverBreaksWritesOverItsFirstNumber() {
        for (int n = 5; n <= 9; n += 2) {
            int[] cells = new int[n * n];
            for (int k = 0; k < n * n; k++) {
                cells[Math.floorMod(-k, n) * n + (n / 2 + k) % n] = k + 1;
            }
            for (Symmetry symmetry : Symmetry.values()) {
                Grid zeros = Grid.of(n, k -> BigFraction.of(cells[k]));
                Grid blanks = Grid.of(n, k -> cells[k] == 0 ? null : zeros.at(k));
                for (Grid grid : List.of(zeros, blanks)) {
                    assertThat(divergence(symmetry.applyTo(grid), Walk.of(n, Moves.siamese(n)))
                                    .orElseThrow()
                                    .text())
                            .startsWith("The 1 is missing: the ")
                            .contains("written over it. The " + (n + 1) + " is missing, but");
                }
            }
        }
    }

    @Test
    void aMistypedNumberIsNotSaidToBeWrittenOver() {
        assertThat(divergence(Grids.parse("8 1 6; 3 9 7; 4 9 2"), Walk.UNIFORM_STEP)
                        .orElseThrow()
                        .text())
                .startsWith("The 5 is missing, but");
    }
}
