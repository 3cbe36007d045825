package org.magicsquares.algorithm.puzzle;

import com.google.common.math.IntMath;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Dice;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.LetteredGrid;
import org.magicsquares.algorithm.square.Symmetry;

/** Squares of different whole numbers up to a limit, whose lines have one product. */
final class ProductSquares {
    /** The largest cell of 12 1 18; 9 6 4; 2 36 3. No square of order 3 has a smaller one. */
    private static final int LEAST_MAX_AT_ORDER_THREE = 36;
    /** That of 1, 2, 3 and 4 times 1, 5, 6 and 7. */
    private static final int LEAST_MAX_AT_ORDER_FOUR = 28;
    /** Ratios with larger terms than this make cells past 600. */
    private static final int LARGEST_TERM = 12;
    /** Which power of each of two ratios stands in each cell. Both are magic squares of 0, 1 and 2. */
    private static final int[] POWERS = {1, 0, 2, 2, 1, 0, 0, 2, 1};

    private static final int[] OTHER_POWERS = {2, 0, 1, 0, 1, 2, 1, 2, 0};

    private final int n;
    private final int max;
    private final Dice dice;
    /** At order 3, those whose cells have no common factor. Every other square is a multiple of one of them. */
    private final List<int[]> primitives;

    ProductSquares(int order, int max, Dice dice) {
        this.n = order;
        this.max = max;
        this.dice = dice;
        this.primitives = order == 3 ? primitives(max) : List.of();
    }

    static int leastMax(int order) {
        return order == 3 ? LEAST_MAX_AT_ORDER_THREE : LEAST_MAX_AT_ORDER_FOUR;
    }

    static int usualMax(int order) {
        return order == 3 ? 100 : 40;
    }

    /** One try, which fails if a number repeats. */
    Optional<LetteredGrid> draw() {
        Grid square = n == 3 ? drawOrderThree() : drawOrderFour();
        Symmetry turn = Symmetry.values()[dice.below(Symmetry.values().length)];
        return square.repeatsANumber() ? Optional.empty() : Optional.of(LetteredGrid.of(turn.applyTo(square)));
    }

    /** At order 3, every answer, in one of its turns. */
    Stream<Grid> everyAnswer() {
        return primitives.stream()
                .flatMap(
                        cells -> IntStream.rangeClosed(1, max / Ints.max(cells)).mapToObj(times -> grid(cells, times)));
    }

    private Grid drawOrderThree() {
        int[] cells = primitives.get(dice.below(primitives.size()));
        return grid(cells, 1 + dice.below(max / Ints.max(cells)));
    }

    /** Each cell is one of four small factors times one of four larger ones. */
    private Grid drawOrderFour() {
        int[] cells = new int[n * n];
        Arrays.fill(cells, 1);
        int small = n + dice.below((int) Math.sqrt(max) - n + 1);
        multiply(cells, Transversals.ONE_FAMILY, small);
        multiply(cells, Transversals.OTHER_FAMILY, max / small);
        return grid(cells, 1);
    }

    private void multiply(int[] cells, List<List<Integer>> family, int largestFactor) {
        Set<Integer> used = new HashSet<>();
        for (List<Integer> transversal : family) {
            int factor = IntStream.generate(() -> 1 + dice.below(largestFactor))
                    .filter(used::add)
                    .findFirst()
                    .orElseThrow();
            Transversals.cells(transversal).forEach(cell -> cells[cell] *= factor);
        }
    }

    /** The cells of a square of order 3 are a number times the powers 0 to 2 of two ratios. */
    private static List<int[]> primitives(int max) {
        List<int[]> ratios = new ArrayList<>();
        for (int top = 2; top <= LARGEST_TERM; top++) {
            for (int bottom = 1; bottom < top; bottom++) {
                if (IntMath.gcd(top, bottom) == 1) {
                    ratios.add(new int[] {top, bottom});
                }
            }
        }
        return IntStream.range(0, ratios.size())
                .boxed()
                .flatMap(k -> ratios.subList(0, k).stream().map(other -> primitive(ratios.get(k), other)))
                .filter(cells -> Ints.max(cells) <= max
                        && Arrays.stream(cells).distinct().count() == cells.length)
                .toList();
    }

    /** Each ratio is in its lowest terms, so the cells have no common factor. */
    private static int[] primitive(int[] ratio, int[] otherRatio) {
        return IntStream.range(0, POWERS.length)
                .map(cell -> power(ratio, POWERS[cell]) * power(otherRatio, OTHER_POWERS[cell]))
                .toArray();
    }

    /** A power of a ratio, times the square of its denominator. */
    private static int power(int[] ratio, int exponent) {
        return IntMath.pow(ratio[0], exponent) * IntMath.pow(ratio[1], 2 - exponent);
    }

    private Grid grid(int[] cells, int times) {
        return Grid.of(n, cell -> BigFraction.of(cells[cell] * times));
    }
}
