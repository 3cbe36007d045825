package org.magicsquares.algorithm.solve.deduce;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.solve.constraint.Contradiction;
import org.magicsquares.algorithm.solve.constraint.LinearSystem;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Step;

/** What a person can work out without guessing, as steps. The simplest {@link Rule} that applies is always taken, once every rule has checked what is written. */
public final class Deduction {
    private final Grid clues;
    private final Map<Integer, Linear> expressions;
    private final WorkingGrid grid;

    /**
     * @param expressions by cell, each of which is a blank of the clues
     * @param list each number as often as it is to be used, or none if there is no list
     * @param listName what a sentence calls those numbers
     */
    public Deduction(
            Grid clues,
            Map<Integer, Linear> expressions,
            List<BigFraction> list,
            String listName,
            @Nullable BigFraction total,
            Notation notation) {
        this.clues = clues;
        this.expressions = expressions;
        this.grid = new WorkingGrid(clues.order(), list, listName, total, notation);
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
                new AlgebraRule(algebra, consistent, required));
        grid.enter(clues, expressions);
        int next = 0;
        while (next < 2 * rules.size()) {
            Rule rule = rules.get(next % rules.size());
            next = (next < rules.size() ? rule.check(grid) : rule.apply(grid)) ? 0 : next + 1;
        }
    }

    public List<Step> steps() {
        return grid.steps();
    }

    /** The numbers among the clues and all that has been deduced. */
    public Grid grid() {
        return grid.numbers();
    }

    /** The cells that still hold a letter. */
    public Map<Integer, Linear> expressions() {
        return grid.expressions();
    }
}
