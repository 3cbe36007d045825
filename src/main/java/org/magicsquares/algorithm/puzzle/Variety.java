package org.magicsquares.algorithm.puzzle;

import java.util.HashSet;
import java.util.Set;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.LetteredGrid;
import org.magicsquares.algorithm.square.Symmetry;

/** What a sheet or a book holds so far, so that it repeats no answer, or at least no clues. */
public final class Variety {
    private final Set<Grid> answers = new HashSet<>();
    private final Set<LetteredGrid> clues = new HashSet<>();

    /** Keeps a puzzle, unless its clues are here already or, where that is asked, its answer in any turn. */
    boolean add(Exercise puzzle, boolean newAnswer) {
        Grid answer = Symmetry.smallest(puzzle.solution());
        if (newAnswer && answers.contains(answer) || !clues.add(puzzle.given())) {
            return false;
        }
        answers.add(answer);
        return true;
    }
}
