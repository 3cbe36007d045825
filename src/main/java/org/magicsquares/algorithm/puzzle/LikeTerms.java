package org.magicsquares.algorithm.puzzle;

import com.google.common.primitives.Ints;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Dice;
import org.magicsquares.algorithm.square.LetteredGrid;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.Operation;

/**
 * Draws squares of expressions such as 3a−2b. The multiples of a make one square with equal sums, and those of b another.
 * Either may repeat a number, so long as no two cells are alike in both.
 */
record LikeTerms(int n, Dice dice) {
    private static final int MOST_OF_A = 9;
    private static final int MOST_OF_B = 6;
    /** How often at most each of the {@link Transversals} is added. */
    private static final int MOST_TIMES_ADDED = 3;

    /** One try, which fails if a multiple is too large or two cells are alike. */
    Optional<LetteredGrid> draw() {
        int[] ofA = multiples(1, MOST_OF_A);
        int[] ofB = multiples(-MOST_OF_B, MOST_OF_B);
        LetteredGrid square = LetteredGrid.of(n, cell -> term(ofA[cell], 'a').plus(term(ofB[cell], 'b')));
        boolean multiplesSuit = varyWithin(ofA, 1, MOST_OF_A) && varyWithin(ofB, -MOST_OF_B, MOST_OF_B);
        boolean totalHasBoth = Exercise.totalOf(square, Operation.SUM).terms().size() == 2;
        boolean allDiffer = Set.copyOf(square.values()).size() == n * n;
        return multiplesSuit && totalHasBoth && allDiffer ? Optional.of(square) : Optional.empty();
    }

    private static boolean varyWithin(int[] multiples, int low, int high) {
        return low <= Ints.min(multiples) && Ints.min(multiples) < Ints.max(multiples) && Ints.max(multiples) <= high;
    }

    private int[] multiples(int low, int high) {
        if (n == 3) {
            return new SquaresInRange(n, low, high).draw(dice);
        }
        int[] cells = new int[n * n];
        for (List<Integer> columns : Transversals.ALL) {
            int times = dice.below(MOST_TIMES_ADDED + 1);
            Transversals.cells(columns).forEach(cell -> cells[cell] += times);
        }
        int spare = high - low - (Ints.max(cells) - Ints.min(cells));
        int shift = low - Ints.min(cells) + dice.below(spare + 1);
        return Arrays.stream(cells).map(cell -> cell + shift).toArray();
    }

    private static Linear term(int multiple, char letter) {
        return Linear.of(letter).times(BigFraction.of(multiple));
    }
}
