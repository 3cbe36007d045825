package org.magicsquares.algorithm.solve.search;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.magicsquares.algorithm.square.Grid;

/** The different solutions found so far, up to a limit. */
public final class Solutions {
    private final int limit;
    private final Set<Grid> found = new LinkedHashSet<>();

    public Solutions(int limit) {
        this.limit = limit;
    }

    /** Keeps a solution unless it is known, and says whether more are wanted. */
    public boolean add(Grid solution) {
        found.add(solution);
        return !isFull();
    }

    boolean contains(Grid solution) {
        return found.contains(solution);
    }

    public boolean isFull() {
        return found.size() >= limit;
    }

    public List<Grid> list() {
        return List.copyOf(found);
    }
}
