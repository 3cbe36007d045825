package org.magicsquares.algorithm.solve.three;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.LetteredGrid;
import org.magicsquares.algorithm.square.Linear;

/**
 * All the 3×3 squares of integers that have equal sums and fit some clues. Each cell is an expression in up to three
 * parameters, and each choice of integers for the parameters gives one of the squares. With no clue they are
 *
 * <pre>
 * c+a    c−a−b  c+b
 * c−a+b  c      c+a−b
 * c−b    c+a+b  c−a
 * </pre>
 */
record Family(List<Linear> cells) {
    static final int CENTRE = 4;
    static final List<Integer> CORNERS = List.of(0, 2, 6, 8);
    static final List<Integer> EDGES = List.of(1, 3, 5, 7);

    // The parameters are Greek, so that they cannot be taken for the letters in a user's clues.
    private static final char A = 'α';
    private static final char B = 'β';
    private static final char C = 'γ';
    private static final Family ALL = new Family(List.of(
            cell(1, 0),
            cell(-1, -1),
            cell(0, 1),
            cell(-1, 1),
            cell(0, 0),
            cell(1, -1),
            cell(0, -1),
            cell(1, 1),
            cell(-1, 0)));

    private static Linear cell(int timesA, int timesB) {
        return Linear.of(C)
                .plus(Linear.of(A).times(Exact.of(timesA)))
                .plus(Linear.of(B).times(Exact.of(timesB)));
    }

    /** Empty if no square of integers fits. The letters in the clues may stand for any numbers. */
    static Optional<Family> fitting(LetteredGrid clues, @Nullable BigFraction total) {
        List<Linear> zeros = new ArrayList<>();
        for (int cell = 0; cell < ALL.cells.size(); cell++) {
            Linear clue = clues.at(cell);
            if (clue != null) {
                zeros.add(ALL.at(cell).minus(clue));
            }
        }
        if (total != null) {
            zeros.add(ALL.at(CENTRE).minus(Linear.of(total.divide(3))));
        }
        return ALL.where(zeros);
    }

    Linear at(int cell) {
        return cells.get(cell);
    }

    /** The squares that have this value in a cell. The value must be one of those that {@link #stride} allows. */
    Family with(int cell, BigFraction value) {
        return where(List.of(at(cell).minus(Linear.of(value)))).orElseThrow();
    }

    /** A cell that is still open takes its expression's constant, plus every multiple of this. */
    BigInteger stride(int cell) {
        return at(cell).terms().values().stream().map(Exact::numerator).reduce(BigInteger.ZERO, BigInteger::gcd);
    }

    /** The cells that differ from one square of the family to another. */
    List<Integer> openCells() {
        return IntStream.range(0, cells.size())
                .filter(cell -> !at(cell).isNumber())
                .boxed()
                .toList();
    }

    /** How many parameters are left. */
    long freedom() {
        return cells.stream()
                .flatMap(cell -> cell.terms().keySet().stream())
                .distinct()
                .count();
    }

    /** The one square of a family that has no open cell. */
    Grid square() {
        return Grid.of(3, cell -> at(cell).constant());
    }

    /** The squares in which each of these expressions is 0. */
    private Optional<Family> where(List<Linear> equations) {
        List<Linear> narrowed = new ArrayList<>(cells);
        List<Linear> zeros = new ArrayList<>(equations);
        for (int next = 0; next < zeros.size(); next++) {
            while (!zeros.get(next).isNumber()) {
                Linear zero = zeros.get(next);
                char letter = letterToReplace(zero);
                Linear replacement = isParameter(letter) && zero.terms().size() > 1
                        ? euclidStep(zero, letter)
                        : zero.solvedFor(letter);
                if (isParameter(letter) && !Exact.isInteger(replacement.constant())) {
                    return Optional.empty();
                }
                narrowed.replaceAll(each -> each.with(letter, replacement));
                zeros.replaceAll(each -> each.with(letter, replacement));
            }
            if (zeros.get(next).constant().signum() != 0) {
                return Optional.empty();
            }
        }
        return Optional.of(new Family(narrowed));
    }

    /** A user's letter, which can take up any value, or else the parameter with the smallest multiple. */
    private static char letterToReplace(Linear zero) {
        char first = zero.terms().firstKey();
        if (!isParameter(first)) {
            return first;
        }
        return Collections.min(
                        zero.terms().entrySet(),
                        Comparator.comparing(term -> term.getValue().abs()))
                .getKey();
    }

    /**
     * A new meaning for one parameter, which leaves the others only their remainders, as in Euclid's algorithm. In 2a + 5b
     * it puts a − 2b for a, which gives 2a + b. No integer solution is lost or gained.
     */
    private static Linear euclidStep(Linear zero, char parameter) {
        BigFraction divisor = requireNonNull(zero.terms().get(parameter));
        Linear replacement = Linear.of(parameter);
        for (Map.Entry<Character, BigFraction> term : zero.terms().entrySet()) {
            if (term.getKey() != parameter) {
                BigFraction quotient = Exact.floor(term.getValue().divide(divisor));
                replacement = replacement.minus(Linear.of(term.getKey()).times(quotient));
            }
        }
        return replacement;
    }

    private static boolean isParameter(char letter) {
        return letter >= A;
    }
}
