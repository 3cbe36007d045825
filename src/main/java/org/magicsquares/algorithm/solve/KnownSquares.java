package org.magicsquares.algorithm.solve;

import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.construct.Catalogue;
import org.magicsquares.algorithm.solve.search.Solutions;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.Dice;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.square.Symmetry;
import org.magicsquares.algorithm.verify.Verifier;

/**
 * The catalogue's squares as candidates. A search rarely finds a large pandiagonal or compact square, while a construction
 * often fits a few clues once it is turned, its digits are relabelled, and its rows and columns are moved. Each of those
 * changes keeps the sums of some squares only, so the verifier has the last word. A number's rank is its place among the
 * square's numbers, from 0.
 */
final class KnownSquares {
    /** Smaller orders are left to the search. */
    private static final int LEAST_ORDER = 6;

    /** No relabelling is likely to fit more clues than this. */
    private static final int FEW_CLUES = 6;

    private static final long MOST_NODES = 500_000;

    private final int n;
    private final List<BigFraction> numbers;
    private final int[] clueCells;
    private final int[] clueRanks;

    private KnownSquares(Grid clues, List<BigFraction> numbers) {
        this.n = clues.order();
        this.numbers = numbers;
        this.clueCells =
                IntStream.range(0, n * n).filter(cell -> !clues.isBlank(cell)).toArray();
        this.clueRanks = clues.clues().stream()
                .mapToInt(clue -> Collections.binarySearch(numbers, clue))
                .toArray();
    }

    /** Adds those that solve the grid when filled with these ascending numbers. */
    static void offer(
            Grid clues,
            List<BigFraction> numbers,
            BigFraction total,
            Set<Property> required,
            Budget budget,
            Solutions solutions) {
        if (clues.order() >= LEAST_ORDER
                && !required.isEmpty()
                && Set.copyOf(numbers).containsAll(clues.clues())) {
            new KnownSquares(clues, numbers).offer(total, required, budget, solutions);
        }
    }

    private void offer(BigFraction total, Set<Property> required, Budget budget, Solutions solutions) {
        List<int[]> squares = cellsByRank(required);
        // A line moves with a partner: the next line, which slides the square round its edges; the line half the square
        // away, which keeps a most-perfect square pandiagonal; or its mirror image, which keeps a square associative.
        List<IntUnaryOperator> partners =
                List.of(line -> (line + 1) % n, line -> (line + n / 2) % n, line -> n - 1 - line);
        boolean relabels = clueCells.length > 0 && clueCells.length <= FEW_CLUES && !squares.isEmpty();
        Dice dice = new Dice(n);
        long end = budget.spent() + MOST_NODES;
        int[] oldRanks = upTo(n * n);
        long verified;
        do {
            verified = 0;
            for (IntUnaryOperator partner : partners) {
                for (int[] cells : squares) {
                    Grid moved = movedToClues(cells, oldRanks, partner);
                    verified += moved == null ? 0 : 1;
                    if (moved != null && Verifier.confirms(moved, total, required) && !solutions.add(moved)) {
                        return;
                    }
                }
            }
            oldRanks = relabelling(dice);
        } while (relabels && budget.spend((1 + verified) * n * n) && budget.spent() < end);
    }

    /** For each turn of each construction that has the properties, the cell that holds each rank. */
    private List<int[]> cellsByRank(Set<Property> required) {
        return Catalogue.serving(n).stream()
                .map(construction -> Grid.of(construction.square(n)))
                .filter(square -> Verifier.confirms(square, BigFraction.of(Square.magicConstant(n)), required))
                .flatMap(square -> Arrays.stream(Symmetry.values()).map(symmetry -> {
                    int[] cells = new int[n * n];
                    for (int cell = 0; cell < cells.length; cell++) {
                        cells[square.number(cell).intValue() - 1] = symmetry.move(cell, n);
                    }
                    return cells;
                }))
                .toList();
    }

    /**
     * For each rank, the old one that becomes it. Ranks are written with a digit for each prime factor of n², so in six bits
     * at order 8. The digits are put in a random order, and each one's values are renamed.
     */
    private int[] relabelling(Dice dice) {
        List<Integer> bases = new ArrayList<>();
        for (int base = 2, left = n; left > 1; base++) {
            for (; left % base == 0; left /= base) {
                bases.add(base);
            }
        }
        bases.addAll(List.copyOf(bases));
        int[] newRanks = new int[n * n];
        for (int digit : dice.shuffle(upTo(bases.size()))) {
            int base = bases.get(digit);
            int placeValue = bases.stream().limit(digit).reduce(1, Math::multiplyExact);
            int[] names = dice.shuffle(upTo(base));
            Arrays.setAll(newRanks, old -> newRanks[old] * base + names[old / placeValue % base]);
        }
        int[] oldRanks = new int[n * n];
        IntStream.range(0, n * n).forEach(old -> oldRanks[newRanks[old]] = old);
        return oldRanks;
    }

    /** Null if no such moves bring every clue to its cell. */
    private @Nullable Grid movedToClues(int[] cells, int[] oldRanks, IntUnaryOperator partner) {
        LineMoves rows = new LineMoves(n, partner);
        LineMoves columns = new LineMoves(n, partner);
        for (int clue = 0; clue < clueCells.length; clue++) {
            int from = cells[oldRanks[clueRanks[clue]]];
            if (!rows.add(from / n, clueCells[clue] / n) || !columns.add(from % n, clueCells[clue] % n)) {
                return null;
            }
        }
        int[] rowTargets = rows.completed();
        int[] columnTargets = columns.completed();
        int[] ranks = new int[n * n];
        for (int rank = 0; rank < ranks.length; rank++) {
            int from = cells[oldRanks[rank]];
            ranks[rowTargets[from / n] * n + columnTargets[from % n]] = rank;
        }
        return Grid.of(n, cell -> numbers.get(ranks[cell]));
    }

    private static int[] upTo(int count) {
        return IntStream.range(0, count).toArray();
    }

    /** Where each row, or each column, goes. A line's partner always goes to its target's partner. */
    private static final class LineMoves {
        private static final int UNSET = -1;

        private final int[] targets;
        private final IntUnaryOperator partner;

        LineMoves(int order, IntUnaryOperator partner) {
            this.targets = new int[order];
            this.partner = partner;
            Arrays.fill(targets, UNSET);
        }

        /** Says whether that agrees with the moves so far. */
        boolean add(int line, int target) {
            if (targets[line] != UNSET || Ints.contains(targets, target)) {
                return targets[line] == target;
            }
            targets[line] = target;
            return add(partner.applyAsInt(line), partner.applyAsInt(target));
        }

        /** Sends the other lines to the first free places. The middle line is its own mirror image, and stays. */
        int[] completed() {
            for (int line = 0; line < targets.length; line++) {
                for (int target = 0; targets[line] == UNSET; target++) {
                    if ((partner.applyAsInt(line) == line) == (partner.applyAsInt(target) == target)) {
                        add(line, target);
                    }
                }
            }
            return targets;
        }
    }
}
