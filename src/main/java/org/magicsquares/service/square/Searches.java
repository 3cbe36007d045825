package org.magicsquares.service.square;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.magicsquares.algorithm.solve.Budget;
import org.magicsquares.algorithm.solve.Dice;
import org.magicsquares.algorithm.solve.RandomSquare;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.square.StoredSquare;
import org.magicsquares.service.capacity.Admission;
import org.magicsquares.service.capacity.ResultCache;
import org.springframework.stereotype.Component;

/** Squares that are searched for once, and then cached. */
@Component
class Searches {
    /** Up to this order a random search takes about a millisecond, and needs no slot. */
    private static final int LIGHT_ORDER = 100;

    /** Past this order, setting up a solver is work in itself. */
    private static final int LIGHT_SOLVER_ORDER = 10;

    private final ResultCache cache;

    Searches(ResultCache cache) {
        this.cache = cache;
    }

    Square random(SquareSource.Shuffled source, int surplus, Admission admission) {
        Supplier<StoredSquare> search = () -> {
            if (source.order() > LIGHT_ORDER) {
                admission.compute(false);
            }
            return RandomSquare.find(
                    source.order(), surplus, new Dice(source.seed().value()));
        };
        return cache.get(
                source.key() + " " + source.order() + " " + surplus,
                admission,
                StoredSquare.class,
                search,
                square -> square.cells().length * Integer.BYTES);
    }

    /** @param search gives nothing if its budget ends first */
    Optional<Grid> solved(String key, int order, Admission admission, Function<Budget, Optional<Grid>> search) {
        Supplier<Found> compute = () -> {
            if (order > LIGHT_SOLVER_ORDER) {
                admission.compute(false);
            }
            Budget budget = admission.budget(false);
            Found found = new Found(search.apply(budget));
            if (found.square.isEmpty() && budget.isLate()) {
                throw new Refusal(
                        Refusal.Kind.BUSY, "The search ran out of time on a busy machine. Try again shortly.");
            }
            return found;
        };
        return cache.get(key + " " + order, admission, Found.class, compute, found -> order * order * Long.BYTES)
                .square;
    }

    /** A search that used up its nodes would do so again, so that is kept too. */
    private record Found(Optional<Grid> square) {}
}
