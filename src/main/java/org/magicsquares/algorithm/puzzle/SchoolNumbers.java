package org.magicsquares.algorithm.puzzle;

import static java.util.Objects.requireNonNull;

import com.google.common.primitives.Ints;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Dice;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.LetteredGrid;
import org.magicsquares.algorithm.square.Square;

/** Squares of the numbers that a teacher would choose. They are built in whole {@link Denominators}, and then scaled. */
final class SchoolNumbers {
    private final SheetRules rules;
    private final int n;
    private final int largest;
    private final List<Integer> stepChoices;
    private final Dice dice;

    /** @param largest how far from 0 a cell may be */
    SchoolNumbers(SheetRules rules, int largest, Dice dice) {
        this.rules = rules;
        this.n = rules.order();
        this.largest = largest;
        this.stepChoices = Denominators.choices(rules, largest);
        this.dice = dice;
    }

    /** One try at a square whose numbers are not evenly spaced, since a pupil could guess those. */
    Optional<LetteredGrid> drawUneven() {
        return draw(false);
    }

    Optional<LetteredGrid> drawAny() {
        return draw(true);
    }

    private Optional<LetteredGrid> draw(boolean evenWillDo) {
        boolean choosesDenominator =
                rules.numbers() == NumberKind.FRACTIONS && rules.easing().denominator() == null;
        int steps = stepChoices.get(choosesDenominator ? dice.below(stepChoices.size()) : 0);
        SquaresInRange squares = inSteps(steps);
        int numbersNeeded = evenWillDo ? n * n : n * n + 1;
        if (squares.numbers() < numbersNeeded) {
            return Optional.empty();
        }
        Optional<int[]> drawn = rules.easing().bound() == null
                ? Optional.of(squares.draw(dice))
                : total(steps, squares).flatMap(total -> squares.drawWithTotal(total, dice));
        return drawn.filter(cells -> squares.holdsDifferent(cells) && isOfTheKind(cells, steps))
                .filter(cells -> evenWillDo || !isEvenlySpaced(cells))
                .map(cells -> LetteredGrid.of(scaled(cells, steps)));
    }

    /** At order 3, every answer, in one of its turns. */
    Stream<Grid> everyAnswer() {
        return stepChoices.stream().flatMap(steps -> {
            SquaresInRange squares = inSteps(steps);
            return centres(steps, squares)
                    .boxed()
                    .flatMap(centre -> squares.everyWithCentre(centre, needsBothSigns() ? Math.abs(centre) + 1 : 0))
                    .filter(cells -> isOfTheKind(cells, steps))
                    .map(cells -> scaled(cells, steps));
        });
    }

    private IntStream centres(int steps, SquaresInRange squares) {
        BigFraction bound = rules.easing().bound();
        if (bound == null) {
            return IntStream.rangeClosed(squares.low(), squares.high());
        }
        BigFraction third = bound.multiply(steps).divide(3);
        int most = (int) Math.min(squares.high(), Exact.floor(third).doubleValue());
        if (rules.easing().sum() == null) {
            return IntStream.rangeClosed(squares.low(), most);
        }
        return third.equals(BigFraction.of(most)) ? IntStream.of(most) : IntStream.empty();
    }

    private SquaresInRange inSteps(int steps) {
        int high = largest * steps;
        return new SquaresInRange(n, needsBothSigns() ? -high : 1, high);
    }

    private boolean needsBothSigns() {
        return rules.numbers() == NumberKind.INTEGERS;
    }

    /** In steps: the total that was asked for, or any up to the most. It may be one that these numbers cannot have. */
    private Optional<BigFraction> total(int steps, SquaresInRange squares) {
        BigFraction sum = rules.easing().sum();
        if (sum != null) {
            return Optional.of(sum.multiply(steps)).filter(Exact::isInteger);
        }
        long least = (long) n * (squares.low() - 1) + Square.magicConstant(n);
        double allowed = requireNonNull(rules.easing().maxSum()).multiply(steps).doubleValue();
        double most = Math.min((double) n * squares.high(), allowed);
        long total = (long) Math.floor(most) - dice.below((int) Math.max(1, most - least + 1));
        return Optional.of(BigFraction.of(n == 3 ? total - Math.floorMod(total, 3) : total));
    }

    /** Integers must have both signs, and fractions must not all be whole. */
    private boolean isOfTheKind(int[] cells, int steps) {
        if (needsBothSigns()) {
            return Ints.min(cells) < 0 && Ints.max(cells) > 0;
        }
        return steps == 1 || Arrays.stream(cells).anyMatch(cell -> cell % steps != 0);
    }

    private static boolean isEvenlySpaced(int[] cells) {
        int[] sorted = Arrays.stream(cells).sorted().toArray();
        return IntStream.range(1, sorted.length).allMatch(k -> sorted[k] - sorted[k - 1] == sorted[1] - sorted[0]);
    }

    private Grid scaled(int[] cells, int steps) {
        return Grid.of(n, cell -> BigFraction.of(cells[cell], steps));
    }
}
