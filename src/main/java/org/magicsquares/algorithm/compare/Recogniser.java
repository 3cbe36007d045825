package org.magicsquares.algorithm.compare;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.construct.Catalogue;
import org.magicsquares.algorithm.construct.Walk;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.NumberList;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.square.Symmetry;

/** Finds the constructions that give a square. */
public final class Recogniser {
    /** The method's square, filled from {@code first} by {@code increment} and then turned or reflected, is the grid. */
    public record Match(String method, Symmetry symmetry, BigFraction first, BigFraction increment) {}

    private Recogniser() {}

    /** Numbers that count down are tried only if none that count up give the grid. */
    public static List<Match> matches(Grid magic) {
        List<Match> rising = matches(magic, 1);
        return rising.isEmpty() ? matches(magic, -1) : rising;
    }

    private static List<Match> matches(Grid grid, int direction) {
        // Without the user's moves, uniform-step only repeats siamese.
        return Catalogue.serving(grid.order()).stream()
                .filter(construction -> construction != Walk.UNIFORM_STEP)
                .flatMap(construction -> {
                    Square square = construction.square(grid.order());
                    return Arrays.stream(Symmetry.values())
                            .map(symmetry -> candidate(construction.id(), square, symmetry, grid))
                            .filter(match -> match.increment().signum() == direction && gives(square, match, grid))
                            .limit(1);
                })
                .toList();
    }

    /** Two cells fix the progression. */
    private static Match candidate(String method, Square square, Symmetry symmetry, Grid grid) {
        int n = grid.order();
        BigFraction corner = grid.number(symmetry.move(0, n));
        BigFraction increment = n == 1
                ? BigFraction.ONE
                : grid.number(symmetry.move(1, n)).subtract(corner).divide(square.at(0, 1) - square.at(0, 0));
        return new Match(method, symmetry, corner.subtract(increment.multiply(square.at(0, 0) - 1)), increment);
    }

    private static boolean gives(Square square, Match match, Grid grid) {
        int n = grid.order();
        boolean natural =
                match.first().equals(BigFraction.ONE) && match.increment().equals(BigFraction.ONE);
        return IntStream.range(0, n).allMatch(row -> {
            long[] cells = square.row(row);
            return IntStream.range(0, n).allMatch(column -> {
                int moved = match.symmetry().move(row * n + column, n);
                NumberList found = grid.rows().get(moved / n);
                return natural
                        ? found.isLong(moved % n) && found.longs()[moved % n] == cells[column]
                        : Exact.plus(match.first(), match.increment().multiply(cells[column] - 1))
                                .equals(found.get(moved % n));
            });
        });
    }
}
