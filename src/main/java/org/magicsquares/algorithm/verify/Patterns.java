package org.magicsquares.algorithm.verify;

import static com.google.common.base.Preconditions.checkArgument;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Position;

/**
 * The sets of four cells that have the total, in a 4×4 square with equal sums.
 *
 * @param ways how many such sets there are
 */
public record Patterns(int ways, List<Named> named) {
    public record Named(String name, List<Position> cells) {}

    /** Each name, then its sets, with a hexadecimal digit for each cell. */
    private static final List<String> SHAPES = List.of(
            "corners 03cf",
            "centre 569a",
            "quadrant 0145 2367 89cd abef",
            "opposite-sides 12de 478b",
            "block 1256 4589 67ab 9ade",
            "broken-diagonal 16bc 278d 349e 07ad 14be 258f",
            "corners-of-3x3 028a 139b 46ce 57df");

    public static Patterns of(Grid grid) {
        checkArgument(grid.order() == 4, "Patterns are of order 4");
        ScaledGrid scaled = new ScaledGrid(grid);
        BigInteger[] cells = IntStream.range(0, 16).mapToObj(scaled::at).toArray(BigInteger[]::new);
        BigInteger total = scaled.sum(4, k -> cells[k]);
        Predicate<int[]> hasTotal = set -> scaled.sum(4, k -> cells[set[k]]).equals(total);
        List<Named> named = new ArrayList<>();
        for (String shape : SHAPES) {
            List<String> words = List.of(shape.split(" "));
            words.stream()
                    .skip(1)
                    .map(set ->
                            set.chars().map(digit -> Character.digit(digit, 16)).toArray())
                    .filter(hasTotal)
                    .forEach(set -> named.add(new Named(
                            words.get(0),
                            Arrays.stream(set)
                                    .mapToObj(cell -> Position.of(cell, 4))
                                    .toList())));
        }
        return new Patterns(ways(cells, 0, 4, total), named);
    }

    private static int ways(BigInteger[] cells, int from, int count, BigInteger sum) {
        int ways = 0;
        for (int k = from; k < cells.length; k++) {
            ways += count > 1 ? ways(cells, k + 1, count - 1, sum.subtract(cells[k])) : cells[k].equals(sum) ? 1 : 0;
        }
        return ways;
    }
}
