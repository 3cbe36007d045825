package org.magicsquares.algorithm.solve;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.magicsquares.algorithm.square.Line;
import org.magicsquares.algorithm.square.Position;
import org.magicsquares.algorithm.square.Property;

/**
 * The sets of cells that have a fixed sum. Whatever the property, a group of k cells adds to k/n of the total, so the
 * cells are all that need be said.
 */
final class Groups {

    private Groups() {}

    static int[][] of(int n, Set<Property> required) {
        List<int[]> groups = new ArrayList<>();
        if (required.contains(Property.ASSOCIATIVE)) {
            for (int cell = 0; 2 * cell < n * n; cell++) {
                groups.add(IntStream.of(cell, n * n - 1 - cell).distinct().toArray());
            }
        }
        if (required.contains(Property.COMPACT) && n > 1) {
            for (int cell = 0; cell < n * n; cell++) {
                Position top = Position.of(cell, n);
                groups.add(IntStream.range(0, 4)
                        .map(k -> (top.row() + k / 2) % n * n + (top.column() + k % 2) % n)
                        .toArray());
            }
        }
        Line.all(n).forEach(line -> groups.add(line.cells(n)));
        if (required.contains(Property.PANDIAGONAL)) {
            IntStream.range(1, n).forEach(shift -> {
                groups.add(IntStream.range(0, n)
                        .map(row -> row * n + (row + shift) % n)
                        .toArray());
                groups.add(IntStream.range(0, n)
                        .map(row -> row * n + (n - 1 - row + shift) % n)
                        .toArray());
            });
        }
        groups.addAll(implied(n, required));
        return groups.toArray(int[][]::new);
    }

    /** Sums that follow from the others at small orders. They rule nothing out, but a search sees dead ends sooner. */
    private static List<int[]> implied(int n, Set<Property> required) {
        if (n == 4) {
            // The corners, the centre, and the middles of opposite sides.
            return List.of(
                    new int[] {0, 3, 12, 15}, new int[] {5, 6, 9, 10}, new int[] {1, 2, 13, 14}, new int[] {4, 7, 8, 11
                    });
        }
        List<int[]> crosses = new ArrayList<>();
        for (int cell = 0; n == 5 && required.contains(Property.PANDIAGONAL) && cell < n * n; cell++) {
            // Any cell with four others, a quarter turn apart round it, on its row and column or on its diagonals.
            for (Position arm :
                    List.of(new Position(0, 1), new Position(1, 1), new Position(0, 2), new Position(2, 2))) {
                int[] downs = {0, arm.row(), arm.column(), -arm.row(), -arm.column()};
                int[] rights = {0, arm.column(), -arm.row(), -arm.column(), arm.row()};
                Position centre = Position.of(cell, n);
                crosses.add(IntStream.range(0, n)
                        .map(k -> Math.floorMod(centre.row() + downs[k], n) * n
                                + Math.floorMod(centre.column() + rights[k], n))
                        .toArray());
            }
        }
        return crosses;
    }
}
