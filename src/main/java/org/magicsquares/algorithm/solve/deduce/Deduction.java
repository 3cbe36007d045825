package org.magicsquares.algorithm.solve.deduce;

import java.util.List;
import java.util.Set;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.solve.constraint.Contradiction;
import org.magicsquares.algorithm.solve.constraint.LinearSystem;
import org.magicsquares.algorithm.solve.constraint.Scale;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.LetteredGrid;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.Meter;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Step;

/**
 * What a person can work out with certainty, as steps. Every {@link Rule} first checks what is written, and then the
 * simplest one that applies is taken.
 */
public final class Deduction {
    private interface Use {
        boolean takesStep(Rule rule, WorkingGrid grid) throws Contradiction;
    }

    private final LetteredGrid clues;
    private final WorkingGrid grid;

    /**
     * @param list each number as often as it is to be used, or none if there is no list
     * @param listName what a sentence calls those numbers
     */
    public Deduction(
            LetteredGrid clues,
            List<BigFraction> list,
            String listName,
            @Nullable Linear total,
            Scale scale,
            Meter meter) {
        this.clues = clues;

        this.grid = new WorkingGrid(clues.order(), new Checklist(list, listName), total, scale, meter);
    }

    /** @param algebra what the line sums force when taken together; null if that is not known */
    public void run(@Nullable LinearSystem algebra, boolean consistent, Set<Property> required) throws Contradiction {
        List<Rule> rules = List.of(
                new TotalRule(),
                new LastBlankRule(),
                new CentreRule(),
                new HalfwayRule(),
                new CrossingRule(),
                new FourCellsRule(),
                new OnlyFitRule(),
                new AlgebraRule(algebra, consistent, required),
                new TrialRule());
        grid.enter(clues);
        boolean stepped = true;
        while (stepped) {
            stepped = anyStep(rules, Rule::check) || anyStep(rules, Rule::apply);
        }
    }

    /** Asks the rules in turn, until one takes a step. */
    private boolean anyStep(List<Rule> rules, Use use) throws Contradiction {
        for (Rule rule : rules) {
            if (use.takesStep(rule, grid)) {
                return true;
            }
        }
        return false;
    }

    /** In the letters that are left; null if it is not known. */
    public @Nullable Linear total() {
        return grid.total();
    }

    public List<Step> steps() {
        return grid.steps();
    }

    /** The numbers among the clues and all that has been deduced. */
    public Grid grid() {
        return grid.numbers();
    }

    /** The same, with the cells that still hold a letter. */
    public LetteredGrid cells() {
        return new LetteredGrid(grid.numbers(), grid.expressions());
    }
}
