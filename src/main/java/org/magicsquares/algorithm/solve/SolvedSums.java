package org.magicsquares.algorithm.solve;

import java.util.Arrays;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.solve.constraint.Groups;
import org.magicsquares.algorithm.solve.constraint.LinearSystem;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.Meter;

/**
 * What a problem's sums force, whichever numbers may be used. At order 40 this can take 30 MB, so the passes share it.
 *
 * @param consistent whether the groups can have any one total
 * @param totalAgrees whether they can have the total that is wanted, if there is one
 */
record SolvedSums(LinearSystem system, boolean consistent, boolean totalAgrees) {
    private static final int NODES_PER_TERM = 16;

    static SolvedSums of(Problem problem, Budget budget) {
        LinearSystem system = new LinearSystem(problem.clues(), budget::report);
        problem.expressions().forEach(system::assign);
        int[][] groups = Groups.of(problem.order(), problem.required());
        budget.announce(Arrays.stream(groups)
                .mapToLong(group -> cost(group, problem.clues()))
                .sum());
        // If the budget ends first, the equations so far are still true; they only fix fewer cells.
        boolean consistent = Arrays.stream(groups)
                .takeWhile(group -> budget.spend(problem.order() * 16L))
                .allMatch(system::addGroup);
        Linear total = problem.total();
        return new SolvedSums(system, consistent, total == null || system.assign(system.total(), total));
    }

    /** In nodes. Each of a group's blanks may bring in about as many others. */
    private static long cost(int[] group, Grid clues) {
        long blanks = Arrays.stream(group).filter(clues::isBlank).count();
        return NODES_PER_TERM * blanks * blanks;
    }

    /** For a pass that does without algebra. */
    static SolvedSums none(Problem problem) {
        return new SolvedSums(new LinearSystem(problem.clues(), Meter.NONE), true, true);
    }

    SolvedSums withTotal(BigFraction total) {
        LinearSystem copy = system.copy();
        return new SolvedSums(copy, consistent, copy.assign(copy.total(), Linear.of(total)));
    }
}
