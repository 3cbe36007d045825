package org.magicsquares.algorithm.solve.deduce;

import org.magicsquares.algorithm.solve.constraint.Contradiction;

/** One way in which a person finds a cell or the total, with the sentence that explains it. */
interface Rule {
    /** Takes one step on the grid, if the rule applies, and says whether it did. */
    boolean apply(WorkingGrid grid) throws Contradiction;

    /** Where nothing that the rule speaks of is blank, it is an equation: this solves one that has a letter, if there is any. */
    default boolean check(WorkingGrid grid) throws Contradiction {
        return false;
    }
}
