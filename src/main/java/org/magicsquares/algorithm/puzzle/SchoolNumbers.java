package org.magicsquares.algorithm.puzzle;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.find.RandomSquare;
import org.magicsquares.algorithm.square.Dice;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Square;

/** Draws magic squares of the numbers that a teacher would choose. They are built in whole steps, and then scaled. */
final class SchoolNumbers {
    private static final List<Integer> DECIMAL_STEPS = List.of(10, 20, 100);
    private static final List<Integer> DENOMINATORS = List.of(4, 6, 8, 10, 12);
    private static final List<Integer> LARGER_DENOMINATORS = List.of(16, 20, 24);
    private static final int MOVES_PER_CELL = 40;

    private final SheetRules rules;
    private final Dice dice;
    private final int n;

    SchoolNumbers(SheetRules rules, Dice dice) {
        this.rules = rules;
        this.dice = dice;
        this.n = rules.order();
    }

    /**
     * One try, which fails if its numbers repeat or are not of the kind.
     *
     * @param few whether numbers are so few that evenly spaced ones will do
     */
    Optional<Grid> draw(boolean few) {
        NumberKind kind = rules.numbers();
        if (kind == NumberKind.CONSECUTIVE) {
            return Optional.of(Grid.of(rules.run().applyTo(RandomSquare.find(n, 0, dice))));
        }
        int steps = stepsInOne();
        int high = rules.largest() * steps;
        int low = kind == NumberKind.INTEGERS ? -high : 1;
        if (high - low < n * n - (few ? 1 : 0)) {
            return Optional.empty();
        }
        int[] cells = rules.easing().bound() != null
                ? withTotal(total(steps, low, high), low, high)
                : n == 3
                        ? ofOrderThree(low + dice.below(high - low + 1), low, high)
                        : stirred(spread(low, high), low, high);
        int[] sorted = Arrays.stream(cells).sorted().distinct().toArray();
        int last = sorted.length - 1;
        boolean good = sorted.length == n * n
                && sorted[0] >= low
                && sorted[last] <= high
                && (few || IntStream.range(1, last).anyMatch(k -> sorted[k + 1] - sorted[k] != sorted[1] - sorted[0]))
                && (kind != NumberKind.INTEGERS || sorted[0] < 0 && sorted[last] > 0)
                && (steps == 1 || Arrays.stream(cells).anyMatch(cell -> cell % steps != 0));
        return good ? Optional.of(Grid.of(n, cell -> BigFraction.of(cells[cell], steps))) : Optional.empty();
    }

    /** The coarsest decimal, or any friendly denominator, that leaves room for the numbers. */
    private int stepsInOne() {
        BigFraction bound = rules.easing().bound();
        BigFraction sum = rules.easing().sum();
        if (rules.easing().denominator() != null) {
            return rules.easing().denominator();
        }
        Predicate<Integer> roomy = steps -> 4L * rules.largest() * steps >= 5L * n * n + 12
                && (bound == null || bound.doubleValue() * steps > Square.magicConstant(n))
                && (sum == null || Exact.isInteger(sum.multiply(steps).divide(n == 3 ? 3 : 1)));
        if (rules.numbers() == NumberKind.DECIMALS) {
            return DECIMAL_STEPS.stream().filter(roomy).findFirst().orElse(Collections.max(DECIMAL_STEPS));
        }
        List<Integer> friendly = DENOMINATORS.stream().filter(roomy).toList();
        List<Integer> choices = friendly.isEmpty() ? LARGER_DENOMINATORS : friendly;
        if (friendly.isEmpty() && bound != null) {
            // A small total needs fine steps. Multiples of 12 stay friendly.
            choices = List.of(IntStream.rangeClosed(2, 50)
                    .map(k -> 12 * k)
                    .boxed()
                    .filter(roomy)
                    .findFirst()
                    .orElse(1));
        }
        return rules.numbers() == NumberKind.FRACTIONS ? choices.get(dice.below(choices.size())) : 1;
    }

    /** In steps: the total that was asked for, or any up to the most. It may be one that these numbers cannot have. */
    private BigFraction total(int steps, int low, int high) {
        BigFraction sum = rules.easing().sum();
        if (sum != null) {
            return sum.multiply(steps);
        }
        long least = (long) n * (low - 1) + Square.magicConstant(n);
        double most = Math.min(
                (double) n * high,
                requireNonNull(rules.easing().maxSum()).multiply(steps).doubleValue());
        long total = (long) Math.floor(most) - dice.below((int) Math.max(1, most - least + 1));
        return BigFraction.of(n == 3 ? total - Math.floorMod(total, 3) : total);
    }

    /** No cells, if this try cannot have that total. */
    private int[] withTotal(BigFraction wanted, int low, int high) {
        double mean = wanted.doubleValue() / n;
        int widestGap = (int) (2 * Math.min(mean - low, high - mean) / (n * n - 1));
        if (!Exact.isInteger(wanted) || widestGap < 1) {
            return new int[0];
        }
        long total = wanted.longValue();
        if (n == 3) {
            return total % 3 == 0 ? ofOrderThree((int) (total / 3), low, high) : new int[0];
        }
        int gap = 1 + dice.below(widestGap);
        for (int surplus = 0; surplus < n; surplus++) {
            long starts = total - gap * (Square.magicConstant(n) - n + surplus);
            if (starts % n == 0) {
                return stirred(scaled(RandomSquare.find(n, surplus, dice).cells(), (int) (starts / n), gap), low, high);
            }
        }
        return new int[0];
    }

    /** Lucas's form, which every square of order 3 has. */
    private int[] ofOrderThree(int c, int low, int high) {
        int reach = Math.min(c - low, high - c);
        int a = dice.below(2 * reach + 1) - reach;
        int b = dice.below(2 * reach + 1) - reach;
        return new int[] {c - b, c + a + b, c - a, c - a + b, c, c + a - b, c + a, c - a - b, c + b};
    }

    /** A random square, spread over the range. */
    private int[] spread(int low, int high) {
        if (high - low < n * n) {
            return scaled(RandomSquare.find(n, 0, dice).cells(), low, 1);
        }
        int[] base = RandomSquare.find(n, dice.below(n), dice).cells();
        int gap = 1 + dice.below((high - low) / (n * n));
        return scaled(base, low + dice.below(high - low - gap * n * n + 1), gap);
    }

    private static int[] scaled(int[] terms, int start, int gap) {
        return Arrays.stream(terms).map(term -> start + gap * (term - 1)).toArray();
    }

    /** Moves numbers about, by adding to two corners of a rectangle what the others lose. */
    private int[] stirred(int[] cells, int low, int high) {
        Set<Integer> used = Arrays.stream(cells).boxed().collect(Collectors.toSet());
        for (int move = 0; move < MOVES_PER_CELL * n; move++) {
            int[] rows = {dice.below(n) * n, dice.below(n) * n};
            int[] columns = {dice.below(n), dice.below(n)};
            int[] corners = {rows[0] + columns[0], rows[1] + columns[1], rows[0] + columns[1], rows[1] + columns[0]};
            int amount = 1 + dice.below((high - low) / 2);
            if (diagonals(corners[0]) + diagonals(corners[1]) == diagonals(corners[2]) + diagonals(corners[3])
                    && rows[0] != rows[1]
                    && columns[0] != columns[1]) {
                int[] moved = {
                    cells[corners[0]] + amount,
                    cells[corners[1]] + amount,
                    cells[corners[2]] - amount,
                    cells[corners[3]] - amount
                };
                if (Arrays.stream(moved)
                                .filter(cell -> cell >= low && cell <= high && !used.contains(cell))
                                .distinct()
                                .count()
                        == 4) {
                    for (int k = 0; k < 4; k++) {
                        used.remove(cells[corners[k]]);
                        used.add(moved[k]);
                        cells[corners[k]] = moved[k];
                    }
                }
            }
        }
        return cells;
    }

    /** 1 for a cell of one diagonal and 3 for one of the other, so that two cells' sum tells how many are on each. */
    private int diagonals(int cell) {
        return (cell / n == cell % n ? 1 : 0) + (cell / n + cell % n == n - 1 ? 3 : 0);
    }
}
