package org.magicsquares.algorithm.construct;

import java.util.List;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;

/** Every construction. Routes, error hints, OpenAPI, the page and the contract test all read this list. */
public final class Catalogue {

    public static final List<Construction> ALL = List.of(
            Walk.SIAMESE,
            Walk.MEZIRIAC,
            Walk.KNIGHT,
            Walk.UNIFORM_STEP,
            new Hire(),
            new Strachey(),
            new Lux(),
            Spring.PARITY,
            Spring.BLOCKS,
            Bordered.YINMAGIC,
            Bordered.CONCENTRIC,
            new MostPerfect(),
            new Pandiagonal());

    private Catalogue() {}

    /** The construction that gives the square of MATLAB's and Octave's {@code magic(n)}. */
    public static Construction auto(int order) {
        if (order % 2 == 1) {
            return Walk.SIAMESE;
        }
        return order % 4 == 0 ? Spring.BLOCKS : new Strachey();
    }

    public static List<Construction> serving(int order) {
        return ALL.stream().filter(construction -> construction.serves(order)).toList();
    }

    public static void requireExists(int order) {
        if (order == 2) {
            throw new Refusal(
                    Refusal.Kind.NO_SUCH_SQUARE,
                    "No magic square of order 2 exists: its four numbers would all have to be equal. Use order 1, or 3 and up.");
        }
    }

    public static void requireServes(Construction construction, int order) {
        requireExists(order);
        if (construction.serves(order)) {
            return;
        }
        String others = Words.format(
                "For order %d use %s.",
                order, Words.join(serving(order).stream().map(Construction::id).toList(), "or"));
        throw construction
                .whyNoneExists(order)
                .map(why -> new Refusal(Refusal.Kind.NO_SUCH_SQUARE, "%s %s", why, others))
                .orElseGet(() -> new Refusal(
                        Refusal.Kind.UNSUPPORTED_ORDER,
                        "The %s method builds %s only. %s",
                        construction.id(),
                        construction.description().orders().text(),
                        others));
    }
}
