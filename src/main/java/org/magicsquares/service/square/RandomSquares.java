package org.magicsquares.service.square;

import org.magicsquares.algorithm.solve.Dice;
import org.magicsquares.algorithm.solve.RandomSquare;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.square.StoredSquare;
import org.magicsquares.service.capacity.ResultCache;
import org.magicsquares.service.capacity.Slots;
import org.springframework.stereotype.Component;

/** Random squares, which are searched for once and then cached. */
@Component
class RandomSquares {

    /** Up to this order a search takes about a millisecond, and needs no slot. */
    private static final int LIGHT_ORDER = 100;

    private record Key(int order, int surplus, long seed) {}

    private final ResultCache cache;
    private final Slots slots;

    RandomSquares(ResultCache cache, Slots slots) {
        this.cache = cache;
        this.slots = slots;
    }

    Square get(int order, int surplus, long seed) {
        return cache.get(
                new Key(order, surplus, seed),
                StoredSquare.class,
                () -> {
                    try (Slots.Slot slot = order > LIGHT_ORDER ? slots.take(Slots.Work.SEARCH) : Slots.Slot.NONE) {
                        return RandomSquare.find(order, surplus, new Dice(seed));
                    }
                },
                square -> square.cells().length * Integer.BYTES);
    }
}
