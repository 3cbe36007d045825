package org.magicsquares.algorithm.solve;

import java.math.BigInteger;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.solve.constraint.Contradiction;
import org.magicsquares.algorithm.solve.constraint.LinearSystem;
import org.magicsquares.algorithm.solve.search.Solutions;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.Dice;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Property;

/**
 * With any numbers allowed there is no end of solutions, so this chooses among them. A number never repeats unless the
 * clues or the sums force it to. After that the numbers look like the clues: near them, of their sign, and with their
 * decimal places or denominator, or as little more as will do.
 *
 * <p>It counts in small steps, such as tenths, and searches briefly for different whole numbers of those. If that fails,
 * it draws the free blanks at random.
 */
final class FreeChoice {
    /** A term of exact algebra costs about this fraction of a node. */
    private static final int TERMS_PER_NODE = 4;

    private static final long SEARCH_NODES = 300_000;
    /** Into how many parts the clues' own step is cut, in turn. */
    private static final List<Integer> DECIMAL_PARTS = List.of(1, 10, 100);

    private static final List<Integer> FRACTION_PARTS = List.of(1, 2, 4, 8, 16);
    private static final int MOST_SPARE_DRAWS = 200;
    private static final int MOST_SPARE_CELLS = 50_000;
    private static final int MOST_SPREAD = 1 << 28;
    /** Draws take turns at this many spreads, each half as wide as the one before. */
    private static final int SPREADS = 8;

    private record Unlikeness(long ofOtherSign, BigInteger denominator) {
        static final Comparator<Unlikeness> LEAST_FIRST =
                Comparator.comparing(Unlikeness::ofOtherSign).thenComparing(Unlikeness::denominator);
    }

    private final Grid clues;
    private final Set<Property> required;
    private final @Nullable BigFraction total;
    private final boolean inFractions;
    private final BigFraction mean;
    private final boolean oneSign;
    /** The clues' smallest step, with their sign. */
    private final BigFraction step;

    /** @param clues with all that has been deduced */
    FreeChoice(Grid clues, Set<Property> required, @Nullable BigFraction total, Notation notation) {
        this.clues = clues;
        this.required = required;
        this.total = total;
        List<BigFraction> known = clues.clues();
        if (total != null) {
            this.mean = total.divide(clues.order());
        } else {
            this.mean = known.isEmpty()
                    ? BigFraction.of(clues.size())
                    : Exact.sum(known).divide(known.size());
        }
        this.oneSign = mean.signum() != 0 && known.stream().allMatch(clue -> clue.signum() == mean.signum());
        List<BigFraction> numbers =
                Stream.concat(known.stream(), Stream.ofNullable(total)).toList();
        this.inFractions = notation.suiting(numbers).fractions();
        BigInteger steps = inFractions
                ? Exact.lcm(Exact.commonDenominator(numbers), BigInteger.valueOf(Math.max(1, notation.denominator())))
                : BigInteger.TEN.pow(numbers.stream().map(Exact::places).reduce(0, Math::max));
        this.step = BigFraction.of(mean.signum() < 0 ? BigInteger.ONE.negate() : BigInteger.ONE, steps);
    }

    void addTo(Solutions solutions, LinearSystem algebra, Budget budget) {
        boolean blanksCanDiffer = algebra.equalCells().isEmpty();
        for (int parts : inFractions ? FRACTION_PARTS : DECIMAL_PARTS) {
            if (blanksCanDiffer && !solutions.isFull()) {
                search(step.divide(parts), budget.share(SEARCH_NODES), solutions);
            }
        }
        if (!solutions.isFull()) {
            draw(algebra, solutions.limit(), budget).forEach(solutions::add);
        }
    }

    private void search(BigFraction unit, Budget budget, Solutions solutions) {
        Grid inUnits = clues.map(clue -> clue.divide(unit));
        BigFraction sum = total == null ? null : total.divide(unit);
        if (!Stream.concat(inUnits.clues().stream(), Stream.ofNullable(sum)).allMatch(DistinctSearch::takes)) {
            return;
        }
        Solutions found = solutions.emptyLikeThis();
        try {
            new BlankSearch(Numbers.DISTINCT, sum, oneSign).directly(inUnits, required, budget, found);
        } catch (Contradiction tooFewUnits) {
            return;
        }
        found.list().forEach(grid -> solutions.add(grid.map(unit::multiply)));
    }

    /** Solutions with no needless repeat, the most like the clues first. */
    private Stream<Grid> draw(LinearSystem algebra, int wanted, Budget budget) {
        Dice dice = new Dice(0);
        int spare = Math.min(MOST_SPARE_DRAWS, MOST_SPARE_CELLS / clues.size());
        int differentNumbers = algebra.mostDifferentNumbers();
        long cost = 1 + algebra.size() / TERMS_PER_NODE;
        Map<Grid, Unlikeness> drawn = new LinkedHashMap<>();
        BigFraction unit = step;
        int wasted = 0;
        for (int draw = 0; (draw < spare || drawn.size() < wanted) && budget.spend(cost); draw++) {
            Grid grid = algebra.solution(nearMean(unit, 1 << draw % SPREADS, dice));
            boolean useful = grid.differentNumbers() == differentNumbers && !drawn.containsKey(grid);
            if (useful) {
                drawn.put(grid, unlikeness(grid));
            }
            wasted = useful ? 0 : wasted + 1;
            if (wasted == SPREADS) {
                // There are too few numbers to choose from at every spread.
                unit = unit.divide(inFractions ? 2 : 10);
                wasted = 0;
            }
        }
        return drawn.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Unlikeness.LEAST_FIRST))
                .map(Map.Entry::getKey);
    }

    /** Random multiples of a unit. At their widest they reach from the mean to 0, if the clues have one sign. */
    private Supplier<BigFraction> nearMean(BigFraction unit, int narrowing, Dice dice) {
        BigFraction centre = Exact.floor(mean.divide(unit));
        BigFraction reach = oneSign ? centre : step.multiply(clues.size()).divide(unit);
        int spread = (int) Math.min(MOST_SPREAD, reach.doubleValue() / narrowing);
        return () -> unit.multiply(centre.add(dice.below(2 * spread + 1) - spread));
    }

    private Unlikeness unlikeness(Grid grid) {
        List<BigFraction> cells = grid.clues();
        long ofOtherSign = cells.stream()
                .filter(cell -> oneSign && cell.signum() != step.signum())
                .count();
        return new Unlikeness(ofOtherSign, Exact.commonDenominator(cells));
    }
}
