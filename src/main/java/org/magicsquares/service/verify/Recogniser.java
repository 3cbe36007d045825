package org.magicsquares.service.verify;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.magicsquares.algorithm.construct.Catalogue;
import org.magicsquares.algorithm.construct.Walk;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.square.Symmetry;

/** Finds the constructions that give a square. It needs both the catalogue and the checker, so it lives above them. */
public final class Recogniser {

    /** The method's square, turned or reflected by the symmetry, is the grid. */
    public record Match(String method, Symmetry symmetry) {}

    private Recogniser() {}

    /** @param normal a grid of exactly 1..n² */
    static List<Match> matches(Grid normal) {
        int n = normal.order();
        // Without the user's moves, uniform-step only repeats siamese.
        return Catalogue.serving(n).stream()
                .filter(construction -> construction != Walk.UNIFORM_STEP)
                .flatMap(construction -> Arrays.stream(Symmetry.values())
                        .filter(symmetry -> gives(construction.square(n), symmetry, normal))
                        .limit(1)
                        .map(symmetry -> new Match(construction.id(), symmetry)))
                .toList();
    }

    private static boolean gives(Square square, Symmetry symmetry, Grid grid) {
        int n = grid.order();
        return IntStream.range(0, n).allMatch(row -> {
            long[] cells = square.row(row);
            return IntStream.range(0, n).allMatch(column -> {
                int moved = symmetry.move(row * n + column, n);
                return grid.rows().get(moved / n).longs()[moved % n] == cells[column];
            });
        });
    }
}
