package org.magicsquares.algorithm.verify;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.stream.LongStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Exact;

/**
 * Finds the run of n² consecutive numbers that a faulty grid was meant to hold: 1 to n², 0 to n² − 1, or any other. A run
 * fits only if the grid holds at least three quarters of it.
 *
 * <ol>
 *   <li>If most lines have one total, the run with that magic constant is meant, or none is.
 *   <li>Otherwise the runs of which the grid holds most are meant. If some of those start at 0 or 1, only they are.
 *   <li>If a third of the lines have the total of yet another run, that run may be meant too. Against most lines, it
 *       must also be at least as full.
 * </ol>
 */
final class IntendedRun {
    private final WholeNumbers held;
    private final Multiset<BigFraction> totals;
    private final BigFraction commonest;
    private final int order;
    private final int cells;
    private final int fewestHeld;

    private IntendedRun(WholeNumbers held, LineSums sums) {
        this.held = held;
        this.totals = HashMultiset.create(sums.all());
        this.commonest = sums.commonest();
        this.order = sums.order();
        this.cells = order * order;
        this.fewestHeld = cells - cells / 4;
    }

    /** The run that is meant or, if several may be, the shorter run that they share. Empty if none fits. */
    static Optional<Run> of(WholeNumbers held, List<BigFraction> totals) {
        return new IntendedRun(held, new LineSums(totals, null, false)).find();
    }

    private Optional<Run> find() {
        if (held.count() < fewestHeld) {
            return Optional.empty();
        }
        boolean mostLinesAgree = 2 * totals.count(commonest) > totals.size();
        if (mostLinesAgree) {
            return runWithTotal(commonest)
                    .flatMap(run ->
                            sharedWithRivals(LongStream.of(run.first()).summaryStatistics(), countIn(run.first())));
        }
        return sharedWithRivals(firstsOfFullestRuns(), fewestHeld);
    }

    /**
     * The numbers that are in all the chosen runs, and in each run whose total a third of the lines have.
     *
     * @param firsts where the chosen runs start
     * @param fewest how many numbers of a rival run the grid must hold
     */
    private Optional<Run> sharedWithRivals(LongSummaryStatistics firsts, int fewest) {
        for (BigFraction total : totals.elementSet()) {
            if (3 * totals.count(total) >= totals.size()) {
                runWithTotal(total)
                        .filter(run -> countIn(run.first()) >= fewest)
                        .ifPresent(run -> firsts.accept(run.first()));
            }
        }
        if (firsts.getCount() == 0) {
            return Optional.empty();
        }
        return Optional.of(
                new Run(firsts.getMax(), Run.from(firsts.getMin(), order).last()));
    }

    /** The run that has this magic constant, if there is one and it fits. */
    private Optional<Run> runWithTotal(BigFraction total) {
        BigFraction first =
                total.subtract(Run.from(0, order).magicConstant(order)).divide(order);
        if (!Exact.isInteger(first) || first.abs().compareTo(BigFraction.of(WholeNumbers.LARGEST)) > 0) {
            return Optional.empty();
        }
        return Optional.of(Run.from(Exact.numerator(first).longValueExact(), order))
                .filter(run -> held.isComplete() || run.first() == 1)
                .filter(run -> countIn(run.first()) >= fewestHeld);
    }

    /** Slides a run over every place where it could fit, and gives where the fullest ones start. */
    private LongSummaryStatistics firstsOfFullestRuns() {
        LongSummaryStatistics fullest = new LongSummaryStatistics();
        if (!held.isComplete()) {
            return fullest;
        }
        long lowest = held.atRank(fewestHeld - 1) - cells + 1;
        long highest = held.atRank(held.count() - fewestHeld);
        int most = fewestHeld;
        int count = countIn(lowest);
        for (long first = lowest; first <= highest; first++) {
            if (count > most) {
                most = count;
                fullest = new LongSummaryStatistics();
            }
            if (count == most) {
                fullest.accept(first);
            }
            count += (held.contains(first + cells) ? 1 : 0) - (held.contains(first) ? 1 : 0);
        }
        LongSummaryStatistics customary = customaryFirsts(most);
        return customary.getCount() > 0 ? customary : fullest;
    }

    /** Those of 0 and 1 that start a run of which the grid holds this many. */
    private LongSummaryStatistics customaryFirsts(int count) {
        return LongStream.of(0, 1).filter(first -> countIn(first) == count).summaryStatistics();
    }

    private int countIn(long first) {
        return held.countBetween(first, Run.from(first, order).last());
    }
}
