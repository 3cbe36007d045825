package org.magicsquares.algorithm.solve.deduce;

import java.util.List;
import java.util.Set;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.solve.constraint.Contradiction;
import org.magicsquares.algorithm.solve.constraint.LinearSystem;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Step;

/** What a person can work out without guessing, as steps. The simplest {@link Rule} that applies is always taken. */
public final class Deduction {
    private final Grid clues;
    private final WorkingGrid grid;

    /**
     * @param list each number as often as it is to be used, or none if there is no list
     * @param listName what a sentence calls those numbers
     */
    public Deduction(
            Grid clues, List<BigFraction> list, String listName, @Nullable BigFraction total, Notation notation) {
        this.clues = clues;
        this.grid = new WorkingGrid(clues, list, listName, total, notation);
    }

    /** @param algebra what the line sums force when taken together; null if that is not known */
    public void run(@Nullable LinearSystem algebra, Set<Property> required) throws Contradiction {
        List<Rule> rules = List.of(
                new TotalRule(),
                new LastBlankRule(),
                new CentreRule(),
                new HalfwayRule(),
                new CrossingRule(),
                new FourCellsRule(),
                new OnlyFitRule(),
                new AlgebraRule(algebra, required));
        grid.enter(clues);
        int next = 0;
        while (next < rules.size()) {
            next = rules.get(next).apply(grid) ? 0 : next + 1;
        }
    }

    public List<Step> steps() {
        return grid.steps();
    }

    /** The clues, with all that has been deduced. */
    public Grid grid() {
        return Grid.of(clues.order(), grid::at);
    }
}
