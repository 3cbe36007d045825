package org.magicsquares.algorithm.puzzle;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.Dice;
import org.magicsquares.algorithm.square.LetteredGrid;
import org.magicsquares.algorithm.square.Line;
import org.magicsquares.algorithm.square.Linear;

/**
 * Makes the sheet's kind of puzzle from a full square. A clue is taken away only if the named rules still finish the
 * puzzle, which proves that it has one answer. Sets of cells are bits.
 */
final class Poser {
    private static final int CENTRE = 4;
    private static final int LEAST_X = 2;
    private static final int MOST_X = 9;
    private static final int MOST_MULTIPLE_OF_X = 3;

    /** An outer line of order 3, and the one across from it. */
    private record Side(int[] cells, int[] opposite) {
        static final int[] TOP = {0, 1, 2};
        static final int[] BOTTOM = {6, 7, 8};
        static final int[] LEFT = {0, 3, 6};
        static final int[] RIGHT = {2, 5, 8};
        static final List<Side> ALL =
                List.of(new Side(TOP, BOTTOM), new Side(BOTTOM, TOP), new Side(LEFT, RIGHT), new Side(RIGHT, LEFT));
    }

    private final SheetRules rules;
    private final int n;
    private final Dice dice;
    private final Budget budget;
    private final SumsGrader grader;

    Poser(SheetRules rules, Dice dice, Budget budget) {
        this.rules = rules;
        this.n = rules.order();
        this.dice = dice;
        this.budget = budget;
        this.grader = new SumsGrader(n);
    }

    /** @param typo whether a grid to check is to have one */
    Exercise pose(LetteredGrid square, boolean typo) {
        if (rules.checking()) {
            return new Exercise(typo ? withTypo(square) : square, Map.of(), square, totalOf(square), !typo);
        }
        return rules.numbers() == NumberKind.ALGEBRA
                ? withX(square)
                : new Exercise(showing(square, clues()), square, rules.operation());
    }

    /** The cells to show, so that the puzzle needs its grade. */
    private long clues() {
        long shown = dig(0);
        while (rules.difficulty() != Difficulty.EASY && grader.finishes(shown, rules.totalShown(), Difficulty.EASY)) {
            shown = dig(0);
        }
        return shown;
    }

    /** An outer line is in terms of x. */
    private Exercise withX(LetteredGrid square) {
        Side side = Side.ALL.get(dice.below(Side.ALL.size()));
        BigFraction x = BigFraction.of(LEAST_X + dice.below(MOST_X - LEAST_X + 1));
        Map<Integer, Linear> expressions = new TreeMap<>();
        for (int cell : side.cells) {
            expressions.put(cell, inTermsOf(x, square.numbers().number(cell)));
        }
        long lettered = SumsGrader.mask(side.cells);
        long numbers = dig(lettered | cellsThatGiveTheTotal(side)) & ~lettered;
        return new Exercise(
                new LetteredGrid(showing(square, numbers).numbers(), expressions),
                Map.of('x', x),
                square,
                totalOf(square),
                null);
    }

    /** It takes the total to find x. A hidden one comes from the opposite line or, in a medium puzzle, from the centre. */
    private long cellsThatGiveTheTotal(Side side) {
        if (rules.totalShown()) {
            return 0;
        }
        return rules.difficulty() == Difficulty.EASY ? SumsGrader.mask(side.opposite) : 1L << CENTRE;
    }

    private Linear inTermsOf(BigFraction x, BigFraction number) {
        int most = Math.min(MOST_MULTIPLE_OF_X, 1 + number.divide(x).intValue());
        BigFraction multiple = BigFraction.of(1 + dice.below(most));
        return Linear.of('x').times(multiple).plus(Linear.of(number.subtract(x.multiply(multiple))));
    }

    /** A typo exchanges two cells of a row or of a column, or two whole rows, so that most lines still add up. */
    private LetteredGrid withTypo(LetteredGrid square) {
        LetteredGrid shown = square;
        while (linesAgree(shown)) {
            int[] from = IntStream.range(0, n * n).toArray();
            int one = dice.below(n);
            int other = dice.below(n);
            int line = dice.below(n);
            switch (dice.below(3)) {
                case 0 -> Dice.swap(from, line * n + one, line * n + other);
                case 1 -> Dice.swap(from, one * n + line, other * n + line);
                default -> IntStream.range(0, n).forEach(k -> Dice.swap(from, one * n + k, other * n + k));
            }
            shown = LetteredGrid.of(n, cell -> square.at(from[cell]));
        }
        return shown;
    }

    private boolean linesAgree(LetteredGrid square) {
        return Line.all(n).stream()
                        .map(line -> Exercise.totalOf(square, line.cells(n), rules.operation()))
                        .distinct()
                        .count()
                == 1;
    }

    private Linear totalOf(LetteredGrid square) {
        return Exercise.totalOf(square, rules.operation());
    }

    /** The cells that stay: as few as will do, or just the number of clues that was asked for. */
    private long dig(long kept) {
        Integer wanted = rules.easing().clues();
        if (wanted == null) {
            return digDownTo(0, kept);
        }
        long shown = digDownTo(wanted, kept);
        while (Long.bitCount(shown) > wanted) {
            shown = digDownTo(wanted, kept);
        }
        return shown;
    }

    private long digDownTo(int fewest, long kept) {
        budget.spend((long) n * n * n);
        long shown = -1L >>> Long.SIZE - n * n;
        for (int cell : dice.shuffle(IntStream.range(0, n * n).toArray())) {
            long fewer = shown & ~(1L << cell) | kept;
            if (Long.bitCount(fewer) >= fewest && grader.finishes(fewer, rules.totalShown(), rules.difficulty())) {
                shown = fewer;
            }
        }
        return shown;
    }

    private LetteredGrid showing(LetteredGrid square, long shown) {
        return LetteredGrid.of(n, cell -> (shown >>> cell & 1) == 1 ? square.at(cell) : null);
    }
}
