package org.magicsquares.service.square;

import java.util.Optional;
import java.util.function.Supplier;
import org.magicsquares.algorithm.method.PropertySearch;
import org.magicsquares.algorithm.method.RandomSearch;
import org.magicsquares.algorithm.method.SearchRunner;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.StoredSquare;
import org.magicsquares.service.capacity.Admission;
import org.magicsquares.service.capacity.ResultCache;

/** Runs one request's searches under its admission. Each square is searched for once, and then cached. */
record CachedSearches(ResultCache cache, Admission admission) implements SearchRunner {
    private static final int CELLS_PER_NODE = 3;

    @Override
    public StoredSquare run(RandomSearch search) {
        int cells = search.order() * search.order();
        Supplier<StoredSquare> metered = () -> {
            admission.work(cells / CELLS_PER_NODE);
            return search.run();
        };
        return cache.get(search, admission, metered, square -> cells * Integer.BYTES);
    }

    /** A search that used up its nodes would do so again, so that is cached too. */
    @Override
    public Optional<Grid> run(PropertySearch search) {
        return cache.get(
                search, admission, () -> runInTime(search), found -> search.order() * search.order() * Long.BYTES);
    }

    private Optional<Grid> runInTime(PropertySearch search) {
        Budget budget = admission.budget();
        Optional<Grid> found = search.run(budget);
        if (found.isEmpty() && budget.isLate()) {
            throw new Refusal(Refusal.Kind.BUSY, "The search ran out of time on a busy machine. Try again shortly.");
        }
        return found;
    }
}
