package org.magicsquares.algorithm.solve.search;

/** How much searching is left, counted in nodes. */
public interface NodeBudget {
    /** Spends some nodes, and says whether the search may go on. */
    boolean spend(long count);

    boolean isSpent();

    long spent();
}
