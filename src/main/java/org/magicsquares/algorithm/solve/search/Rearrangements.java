package org.magicsquares.algorithm.solve.search;

import com.google.common.collect.Collections2;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Symmetry;

/**
 * Ways to move a grid's cells about that turn every solution into a solution. Each gives, for every cell, where it goes.
 * A search that only counts need look at just one of each set of solutions that these turn into each other.
 */
final class Rearrangements {
    /** Larger orders have too many to list, and too many solutions to count. */
    private static final int LARGEST_ORDER = 7;

    private Rearrangements() {}

    /** The rotations and reflections that leave the clues as they are. */
    static List<int[]> turns(Grid clues) {
        int n = clues.order();
        return Stream.of(Symmetry.values())
                .map(turn -> IntStream.range(0, n * n)
                        .map(cell -> turn.move(cell, n))
                        .toArray())
                .filter(moves -> keepsClues(moves, clues))
                .toList();
    }

    /**
     * Those, and the exchanges of rows and of columns that keep the clues and the sums. An empty grid of order 5 has 32,
     * or 128 if it must be associative.
     *
     * @param groups the sets of cells that have their share of the total
     */
    static List<int[]> all(Grid clues, int[][] groups) {
        int n = clues.order();
        if (n < 3 || n > LARGEST_ORDER) {
            return turns(clues);
        }
        Set<Set<Integer>> known =
                Stream.of(groups).map(group -> Set.copyOf(Ints.asList(group))).collect(Collectors.toSet());
        List<List<Integer>> orders = mirroredOrders(n);
        List<int[]> all = new ArrayList<>();
        for (List<List<Integer>> lines : Lists.cartesianProduct(orders, orders)) {
            int[] moves = IntStream.range(0, n * n)
                    .map(cell -> lines.get(0).get(cell / n) * n + lines.get(1).get(cell % n))
                    .toArray();
            all.add(moves);
            all.add(Arrays.stream(moves)
                    .map(cell -> Symmetry.TRANSPOSE.move(cell, n))
                    .toArray());
        }
        return all.stream()
                .filter(moves -> keepsClues(moves, clues) && keepsSums(moves, known))
                .toList();
    }

    /** The orders of the rows in which each still faces its mirror image. */
    private static List<List<Integer>> mirroredOrders(int n) {
        return Collections2.orderedPermutations(IntStream.range(0, n).boxed().toList()).stream()
                .filter(order -> IntStream.range(0, n).allMatch(k -> order.get(k) + order.get(n - 1 - k) == n - 1))
                .toList();
    }

    private static boolean keepsClues(int[] moves, Grid clues) {
        return IntStream.range(0, moves.length).allMatch(cell -> Objects.equals(clues.at(cell), clues.at(moves[cell])));
    }

    private static boolean keepsSums(int[] moves, Set<Set<Integer>> groups) {
        return groups.stream()
                .map(group -> group.stream().map(cell -> moves[cell]).collect(Collectors.toSet()))
                .allMatch(moved -> groups.contains(moved) || isMadeOfOppositePairs(moved, groups, moves.length));
    }

    /** In an associative square such cells have their share, as its diagonals do. */
    private static boolean isMadeOfOppositePairs(Set<Integer> cells, Set<Set<Integer>> groups, int size) {
        return cells.stream()
                .map(cell -> ImmutableSet.of(cell, size - 1 - cell))
                .allMatch(pair -> groups.contains(pair) && cells.containsAll(pair));
    }
}
