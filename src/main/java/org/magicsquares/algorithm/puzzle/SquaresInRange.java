package org.magicsquares.algorithm.puzzle;

import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.find.RandomSquare;
import org.magicsquares.algorithm.square.Dice;
import org.magicsquares.algorithm.square.Square;

/** Squares with equal sums, of the integers from {@code low} to {@code high}. A draw may repeat a number or leave the range. */
record SquaresInRange(int n, int low, int high) {
    private static final int STIRS_PER_ROW = 40;

    long numbers() {
        return (long) high - low + 1;
    }

    boolean holdsDifferent(int[] cells) {
        return Arrays.stream(cells).filter(this::holds).distinct().count() == cells.length;
    }

    private boolean holds(int number) {
        return number >= low && number <= high;
    }

    int[] draw(Dice dice) {
        return n == 3 ? drawWithCentre(low + dice.below(high - low + 1), dice) : stirred(spread(dice), dice);
    }

    /** Empty if this try cannot have that total, which is an integer. */
    Optional<int[]> drawWithTotal(BigFraction wanted, Dice dice) {
        double mean = wanted.doubleValue() / n;
        int widestGap = (int) (2 * Math.min(mean - low, high - mean) / (n * n - 1));
        if (widestGap < 1) {
            return Optional.empty();
        }
        long total = wanted.longValue();
        if (n == 3) {
            return total % 3 == 0 ? Optional.of(drawWithCentre((int) (total / 3), dice)) : Optional.empty();
        }
        int gap = 1 + dice.below(widestGap);
        for (int surplus = 0; surplus < n; surplus++) {
            long totalOfLeast = total - gap * (Square.magicConstant(n) - n + surplus);
            if (totalOfLeast % n == 0) {
                int[] terms = RandomSquare.find(n, surplus, dice).cells();
                return Optional.of(stirred(scaled(terms, (int) (totalOfLeast / n), gap), dice));
            }
        }
        return Optional.empty();
    }

    private int[] drawWithCentre(int centre, Dice dice) {
        int reach = reach(centre);
        int a = dice.below(2 * reach + 1) - reach;
        int b = dice.below(2 * reach + 1) - reach;
        return lucasForm(centre, a, b);
    }

    /**
     * Every square of order 3 with different numbers and this centre, in one of its turns.
     *
     * @param leastReach how far at least its largest number is from the centre
     */
    Stream<int[]> everyWithCentre(int centre, int leastReach) {
        return IntStream.rangeClosed(leastReach, reach(centre))
                .boxed()
                .flatMap(reach -> IntStream.range(1, (reach + 1) / 2).mapToObj(b -> lucasForm(centre, reach - b, b)))
                .filter(this::holdsDifferent);
    }

    private int reach(int centre) {
        return Math.min(centre - low, high - centre);
    }

    /** Every square of order 3 has this form. */
    private static int[] lucasForm(int c, int a, int b) {
        return new int[] {c - b, c + a + b, c - a, c - a + b, c, c + a - b, c + a, c - a - b, c + b};
    }

    /** A random square, spread over the range. */
    private int[] spread(Dice dice) {
        if (numbers() == n * n) {
            return scaled(RandomSquare.find(n, 0, dice).cells(), low, 1);
        }
        int[] terms = RandomSquare.find(n, dice.below(n), dice).cells();
        int gap = 1 + dice.below((high - low) / (n * n));
        return scaled(terms, low + dice.below(high - low - gap * n * n + 1), gap);
    }

    private static int[] scaled(int[] terms, int start, int gap) {
        return Arrays.stream(terms).map(term -> start + gap * (term - 1)).toArray();
    }

    /** Moves numbers about, by adding to two opposite corners of a rectangle what the other two lose. */
    private int[] stirred(int[] cells, Dice dice) {
        Set<Integer> used = Arrays.stream(cells).boxed().collect(Collectors.toSet());
        for (int stir = 0; stir < STIRS_PER_ROW * n; stir++) {
            Rectangle rectangle = new Rectangle(n, dice.below(n), dice.below(n), dice.below(n), dice.below(n));
            int amount = 1 + dice.below((high - low) / 2);
            if (!rectangle.keepsEverySum()) {
                continue;
            }
            int[] corners = rectangle.corners();
            int[] moved = {
                cells[corners[0]] + amount,
                cells[corners[1]] + amount,
                cells[corners[2]] - amount,
                cells[corners[3]] - amount
            };
            if (holdsDifferent(moved) && Arrays.stream(moved).noneMatch(used::contains)) {
                for (int k = 0; k < corners.length; k++) {
                    used.remove(cells[corners[k]]);
                    used.add(moved[k]);
                    cells[corners[k]] = moved[k];
                }
            }
        }
        return cells;
    }

    private record Rectangle(int n, int row, int otherRow, int column, int otherColumn) {
        /** The two that gain, and then the two that lose. */
        int[] corners() {
            return new int[] {row * n + column, otherRow * n + otherColumn, row * n + otherColumn, otherRow * n + column
            };
        }

        /** Each of its rows and columns gains what it loses. So must each diagonal. */
        boolean keepsEverySum() {
            boolean hasFourCorners = row != otherRow && column != otherColumn;
            return hasFourCorners
                    && isBalanced(cell -> cell / n == cell % n)
                    && isBalanced(cell -> cell / n + cell % n == n - 1);
        }

        private boolean isBalanced(IntPredicate diagonal) {
            int[] corners = corners();
            return Arrays.stream(corners, 0, 2).filter(diagonal).count()
                    == Arrays.stream(corners, 2, 4).filter(diagonal).count();
        }
    }
}
