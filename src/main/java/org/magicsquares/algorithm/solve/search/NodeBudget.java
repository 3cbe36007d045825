package org.magicsquares.algorithm.solve.search;

/** How much searching is left, counted in nodes. */
public interface NodeBudget {
    /** Spends some nodes, and says whether the search may go on. */
    boolean spend(long count);

    /** Spends nodes for work that was dearer than its count. They bring the end nearer, but are no part of {@link #spent}, which steers a search. */
    void surcharge(long count);

    boolean isSpent();

    long spent();
}
