package org.magicsquares.algorithm.solve;

import com.google.common.primitives.Longs;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.solve.constraint.Contradiction;
import org.magicsquares.algorithm.solve.constraint.Groups;
import org.magicsquares.algorithm.solve.constraint.Requirement;
import org.magicsquares.algorithm.solve.search.Board;
import org.magicsquares.algorithm.solve.search.BoardSearch;
import org.magicsquares.algorithm.solve.search.Solutions;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.NumberList;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.theorem.Theorem;

/** Fills the blanks from a list of numbers. They are shifted and scaled to small integers, which keeps every sum true. */
final class ListSearch {

    private final Grid grid;
    private final List<BigFraction> list;
    private final BigFraction least;
    private final BigFraction unit;

    /** @param list ascending, and holding every number that the grid does */
    ListSearch(Grid grid, List<BigFraction> list) {
        this.grid = grid;
        this.list = list;
        this.least = list.get(0);
        BigInteger numerator = BigInteger.ZERO;
        BigInteger denominator = BigInteger.ONE;
        for (BigFraction number : list) {
            BigFraction gap = Exact.minus(number, least);
            numerator = numerator.equals(BigInteger.ONE) ? numerator : numerator.gcd(gap.getNumerator());
            denominator = Exact.lcm(denominator, Exact.denominator(gap));
        }
        this.unit = numerator.signum() == 0 ? BigFraction.ONE : BigFraction.of(numerator, denominator);
    }

    /** Says whether every solution was seen. */
    boolean run(Set<Property> required, BigFraction total, Budget budget, Solutions solutions) throws Contradiction {
        int n = grid.order();
        long[] values = list.stream().mapToLong(this::scaled).toArray();
        boolean evenlySpaced = IntStream.range(0, values.length).allMatch(k -> values[k] == k);
        BigFraction mean = total.divide(n).subtract(least).divide(unit);
        int[][] groups = Groups.of(n, required);
        long top = Exact.numerator(mean).longValueExact();
        long bottom = Exact.denominator(mean).longValueExact();
        if (Arrays.stream(groups).anyMatch(group -> group.length % bottom != 0)) {
            throw new Contradiction(
                    "The numbers differ by multiples of %s, and no such numbers make up the sums that a total of %s calls for.",
                    unit, total);
        }

        if (evenlySpaced) {
            Requirement.requirePossible(required, n, Theorem.Scope.EVENLY_SPACED);
            KnownSquares.offer(grid, list, total, required, solutions);
            if (solutions.isFull()) {
                return false;
            }
        }
        List<BigFraction> unused = new ArrayList<>(list);
        List<Long> pool = new ArrayList<>(Longs.asList(values));
        long[] cells = new long[grid.size()];
        for (int cell = 0; cell < cells.length; cell++) {
            if (!grid.isBlank(cell)) {
                cells[cell] = scaled(grid.number(cell));
                int place = Collections.binarySearch(pool, cells[cell]);
                pool.remove(place);
                unused.remove(place);
            }
        }
        int[] blanks = grid.blanks().toArray();
        Board board = Board.of(cells, blanks, Longs.toArray(pool), groups, size -> size / bottom * top, new long[0]);
        NumberList choices = new NumberList(unused.size());
        unused.stream().distinct().forEach(choices::add);
        return BoardSearch.run(
                board, grid, Long.MAX_VALUE, budget, Dice::new, solutions, indexes -> grid.filled(choices, indexes));
    }

    private long scaled(BigFraction number) {
        BigFraction gap = Exact.minus(number, least);
        BigInteger steps = Exact.numerator(unit.equals(BigFraction.ONE) ? gap : gap.divide(unit));
        if (steps.compareTo(BigInteger.ONE.shiftLeft(Board.VALUE_BITS)) > 0) {
            throw new Refusal(
                    Refusal.Kind.NUMBERS_TOO_LARGE,
                    "The listed numbers are too far apart to search among: they may span 2^%d of their smallest common step. Give more clues.",
                    Board.VALUE_BITS);
        }
        return steps.longValue();
    }
}
