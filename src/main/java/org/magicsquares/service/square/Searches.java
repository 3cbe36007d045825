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
    private static final int CELLS_PER_NODE = 3;

    private record RandomKey(int order, long seed, int surplus) {}

    private record SearchKey(SquareSource.Searched source, long total) {}

    private final ResultCache cache;

    Searches(ResultCache cache) {
        this.cache = cache;
    }

    Square random(SquareSource.Shuffled source, int surplus, Admission admission) {
        Supplier<StoredSquare> search = () -> {
            admission.work((long) source.order() * source.order() / CELLS_PER_NODE);
            return RandomSquare.find(
                    source.order(), surplus, new Dice(source.seed().value()));
        };
        return cache.get(
                new RandomKey(source.order(), source.seed().value(), surplus),
                admission,
                StoredSquare.class,
                search,
                square -> square.cells().length * Integer.BYTES);
    }

    /** @param search gives nothing if its budget ends first */
    Optional<Grid> solved(
            SquareSource.Searched source, long total, Admission admission, Function<Budget, Optional<Grid>> search) {
        Supplier<Found> compute = () -> {
            Budget budget = admission.budget();
            Found found = new Found(search.apply(budget));
            if (found.square.isEmpty() && budget.isLate()) {
                throw new Refusal(
                        Refusal.Kind.BUSY, "The search ran out of time on a busy machine. Try again shortly.");
            }
            return found;
        };
        return cache.get(
                        new SearchKey(source, total),
                        admission,
                        Found.class,
                        compute,
                        found -> source.order() * source.order() * Long.BYTES)
                .square;
    }

    /** A search that used up its nodes would do so again, so that is kept too. */
    private record Found(Optional<Grid> square) {}
}
