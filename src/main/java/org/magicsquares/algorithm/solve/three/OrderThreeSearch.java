package org.magicsquares.algorithm.solve.three;

import com.google.common.collect.Lists;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.solve.constraint.Contradiction;
import org.magicsquares.algorithm.solve.search.Solutions;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.LetteredGrid;
import org.magicsquares.algorithm.square.Linear;

/**
 * Fills a 3×3 grid with different integers, or proves that it cannot be done. It fixes one open cell of the clues'
 * {@link Family} at a time, always the one with the fewest {@link Choices}.
 *
 * <p>It always ends. A cell with few choices is tried to its end. If every cell has endless choices, the family is wide in
 * every direction, and the squares with a repeat, which lie on eight planes, cannot fill it. So a solution soon comes.
 */
public final class OrderThreeSearch {
    /** What fixing a cell costs. */
    private static final int NODES_PER_TRY = 100;
    /** The centre of the square of 1 to 9, which is the smallest. */
    private static final BigFraction USUAL_CENTRE = BigFraction.of(5);

    private final LetteredGrid clues;
    private final Family fitting;
    /** If the edge cells are positive then all the cells are, since the others lie between them. */
    private final List<Integer> positiveCells;

    private final BigFraction typicalNumber;
    /** Whether the solutions are known to have no end, so that counting them is no use. */
    private boolean endless;

    /** @param positive whether the numbers must be positive. They need not be if the clues' letters rule that out */
    public OrderThreeSearch(LetteredGrid clues, @Nullable BigFraction total, boolean positive) throws Contradiction {
        this.clues = clues;
        this.fitting = Family.fitting(clues, total)
                .orElseThrow(
                        () -> new Contradiction("However the grid is filled, the sums leave a fraction in some cell."));
        List<Linear> lettered =
                clues.expressions().keySet().stream().map(fitting::at).toList();
        this.positiveCells = positive && Inequalities.atLeastOne(lettered).canHold() ? Family.EDGES : List.of();
        List<BigFraction> numbers = clues.numbers().clues();
        if (fitting.at(Family.CENTRE).isNumber()) {
            this.typicalNumber = fitting.at(Family.CENTRE).constant();
        } else {
            this.typicalNumber =
                    numbers.isEmpty() ? USUAL_CENTRE : Exact.sum(numbers).divide(numbers.size());
        }
    }

    /** Says whether every solution was seen. If there is none, it throws the reason where a simple one is known. */
    public boolean run(Budget budget, Solutions solutions) throws Contradiction {
        boolean exhaustive = search(fitting, budget, solutions);
        if (exhaustive && solutions.list().isEmpty() && !positiveCells.isEmpty()) {
            Optional<String> reason = new WhyNotPositive(fitting).reason();
            if (reason.isPresent()) {
                throw new Contradiction("%s", reason.get());
            }
        }
        return exhaustive;
    }

    private boolean search(Family family, Budget budget, Solutions solutions) {
        if (repeatsInABlank(family) || !leavesRoom(family)) {
            return true;
        }
        if (family.openCells().isEmpty()) {
            if (solutions.isCounting() && !endless) {
                solutions.addToCount(family.square(), clues.numbers());
                return true;
            }
            solutions.add(family.square());
            return !solutions.hasMore();
        }
        Choices choices = fewestChoices(family);
        endless |= choices.span() == null;
        for (BigFraction value : choices.nearestFirst(typicalNumber)) {
            if (!budget.spend(NODES_PER_TRY) || !search(family.with(choices.cell(), value), budget, solutions)) {
                return false;
            }
        }
        return true;
    }

    private boolean repeatsInABlank(Family family) {
        return clues.numbers().blanks().anyMatch(blank -> Collections.frequency(family.cells(), family.at(blank)) > 1);
    }

    private boolean leavesRoom(Family family) {
        return Inequalities.atLeastOne(Lists.transform(positiveCells, family::at))
                .canHold();
    }

    /** Of cells that have equally few, the centre comes first. Once it is fixed, positive numbers are few. */
    private Choices fewestChoices(Family family) {
        return family.openCells().stream()
                .map(cell -> Choices.of(family, cell, positiveCells))
                .min(Choices.FEWEST_FIRST.thenComparing(each -> each.cell() != Family.CENTRE))
                .orElseThrow();
    }
}
