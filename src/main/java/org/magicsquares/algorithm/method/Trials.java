package org.magicsquares.algorithm.method;

import java.util.HashMap;
import java.util.Map;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.Refusal;

/**
 * Tries other requests than the one that was refused, so that the refusal offers only what is really served. A search
 * takes the same course under any budget, so what a short one finds here, the full one will find too.
 */
public final class Trials {
    /** For all the trials of one refusal. */
    private static final long NODES = 2_000_000;

    private static final long NODES_EACH = 1_000_000;

    public enum Result {
        SERVED,
        REFUSED,
        /** Only a longer search could tell. */
        UNKNOWN
    }

    private final OrderLimits limits;
    private final Budget budget;
    private final Map<PropertySearch, Result> searched = new HashMap<>();

    public Trials(OrderLimits limits, Budget budget) {
        this.limits = limits;
        this.budget = budget.share(NODES);
    }

    public Result of(WantedSquare wanted) {
        try {
            return new SquarePlan(wanted, limits)
                    .doubtfulSearch()
                    .map(search -> searched.computeIfAbsent(search, this::run))
                    .orElse(Result.SERVED);
        } catch (Refusal refusal) {
            if (refusal.kind() == Refusal.Kind.BUSY) {
                throw refusal;
            }
            return Result.REFUSED;
        }
    }

    OrderLimits limits() {
        return limits;
    }

    private Result run(PropertySearch search) {
        boolean found = !budget.isSpent() && search.isSureToSucceed(budget.share(NODES_EACH));
        return found ? Result.SERVED : Result.UNKNOWN;
    }
}
