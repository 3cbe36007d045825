package org.magicsquares.algorithm.solve.search;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Symmetry;

/** The different solutions found so far, up to a limit. */
public final class Solutions {
    private final int limit;
    private final boolean upToSymmetry;
    private final Map<Grid, Grid> found = new LinkedHashMap<>();
    private boolean more;

    /** @param upToSymmetry whether a rotation or reflection of a known solution counts as known */
    public Solutions(int limit, boolean upToSymmetry) {
        this.limit = limit;
        this.upToSymmetry = upToSymmetry;
    }

    public Solutions emptyLikeThis() {
        return new Solutions(limit, upToSymmetry);
    }

    /** Keeps a solution unless it is known or past the limit, and says whether more are wanted. */
    public boolean add(Grid solution) {
        if (isFull()) {
            more |= !found.containsKey(key(solution));
        } else {
            found.putIfAbsent(key(solution), solution);
        }
        return !isFull();
    }

    /** Whether a solution has been seen that the limit left out. */
    public boolean hasMore() {
        return more;
    }

    boolean isUpToSymmetry() {
        return upToSymmetry;
    }

    public int limit() {
        return limit;
    }

    public boolean isFull() {
        return found.size() >= limit;
    }

    public List<Grid> list() {
        return List.copyOf(found.values());
    }

    private Grid key(Grid solution) {
        return upToSymmetry ? Symmetry.smallest(solution) : solution;
    }
}
