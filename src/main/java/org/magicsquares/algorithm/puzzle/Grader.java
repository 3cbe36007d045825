package org.magicsquares.algorithm.puzzle;

import com.google.common.collect.Lists;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.magicsquares.algorithm.solve.Numbers;
import org.magicsquares.algorithm.solve.Outcome;
import org.magicsquares.algorithm.solve.Problem;
import org.magicsquares.algorithm.solve.Solver;
import org.magicsquares.algorithm.solve.deduce.Scratchpad;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.LetteredGrid;
import org.magicsquares.algorithm.square.Progression;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.square.Step;

/** Says what reasoning is enough for a puzzle of 1..n². */
final class Grader {
    /** A tricky puzzle's trial writes at most this many more cells before it fails, so that it can be done in pencil. */
    static final int LONGEST_TRIAL = 5;

    private final int order;
    private final SumsGrader sums;

    Grader(int order) {
        this.order = order;
        this.sums = new SumsGrader(order);
    }

    /** Whether filling in a line's last blank, again and again, completes it. */
    boolean yieldsToLastBlanks(Puzzle puzzle) {
        return sums.finishes(puzzle.shown(), true, Difficulty.EASY);
    }

    /** Whether it is completed by that, and by finding the only number that suits a blank's lines of two blanks. */
    boolean yieldsToPairs(Puzzle puzzle) {
        return scratchpad(puzzle).fillWithoutTrials();
    }

    boolean yieldsToShortTrials(Puzzle puzzle) {
        return scratchpad(puzzle).fillWithTrials(LONGEST_TRIAL);
    }

    /** Whether the hints use a trial, and no algebra. At order 4 they know more rules than a medium puzzle needs. */
    boolean hintsNeedATrial(Puzzle puzzle, Budget budget) {
        LetteredGrid clues = LetteredGrid.of(puzzle.clues(Progression.NATURAL));
        Outcome outcome = Solver.solve(new Problem(clues, Numbers.normal(order), null, Set.of(), 1, false), budget);
        List<String> rules = Lists.transform(outcome.steps(), Step::rule);
        return rules.contains("trial") && !rules.contains("algebra");
    }

    private Scratchpad scratchpad(Puzzle puzzle) {
        int[] answer = puzzle.solution().cells();
        long[] cells = new long[answer.length];
        long[] missing = new long[Long.bitCount(puzzle.blanks())];
        for (int cell = 0, count = 0; cell < cells.length; cell++) {
            cells[cell] = answer[cell];
            if (puzzle.isBlank(cell)) {
                missing[count++] = answer[cell];
            }
        }
        Arrays.sort(missing);
        return new Scratchpad(order, cells, puzzle.blanks(), missing, Square.magicConstant(order));
    }
}
