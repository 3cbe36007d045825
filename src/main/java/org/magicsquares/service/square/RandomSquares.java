package org.magicsquares.service.square;

import java.util.function.Supplier;
import org.magicsquares.algorithm.solve.Dice;
import org.magicsquares.algorithm.solve.RandomSquare;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.square.StoredSquare;
import org.magicsquares.service.capacity.Admission;
import org.magicsquares.service.capacity.ResultCache;
import org.springframework.stereotype.Component;

/** Random squares, which are searched for once and then cached. */
@Component
class RandomSquares {
    /** Up to this order a search takes about a millisecond, and needs no slot. */
    private static final int LIGHT_ORDER = 100;

    private final ResultCache cache;

    RandomSquares(ResultCache cache) {
        this.cache = cache;
    }

    Square get(SquareSource.Searched source, Admission admission) {
        Supplier<StoredSquare> search = () -> {
            if (source.order() > LIGHT_ORDER) {
                admission.compute(false);
            }
            return RandomSquare.find(
                    source.order(), source.surplus(), new Dice(source.seed().value()));
        };
        return cache.get(
                source.key() + " " + source.order(),
                admission,
                StoredSquare.class,
                search,
                square -> square.cells().length * Integer.BYTES);
    }
}
