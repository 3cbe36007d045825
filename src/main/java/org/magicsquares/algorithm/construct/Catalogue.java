package org.magicsquares.algorithm.construct;

import java.util.List;
import org.magicsquares.algorithm.square.MessageCode;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Refusal;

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
            OppositeExchange.PARITY,
            OppositeExchange.BLOCKS,
            Bordered.YINMAGIC,
            Bordered.CONCENTRIC,
            new MostPerfect(),
            new Pandiagonal(),
            new Franklin(),
            new Ultramagic(),
            new Lozenge(),
            new Composite(),
            new Bimagic(),
            new Trimagic());

    private Catalogue() {}

    /** The construction that gives the square of MATLAB's and Octave's {@code magic(n)}. */
    public static Construction auto(int order) {
        requireExists(order);
        if (order % 2 == 1) {
            return Walk.SIAMESE;
        }
        return order % 4 == 0 ? OppositeExchange.BLOCKS : new Strachey();
    }

    public static List<Construction> serving(int order) {
        return ALL.stream().filter(construction -> construction.serves(order)).toList();
    }

    public static void requireExists(int order) {
        if (order < 1) {
            throw new Refusal(Refusal.Kind.INVALID_PARAMETER, "The order must be 1 or more, not %d.", order);
        }
        if (order == 2) {
            throw new Refusal(
                            Refusal.Kind.NO_SUCH_SQUARE,
                            "No magic square of order 2 exists: its four numbers would all have to be equal.")
                    .suggest(MessageCode.NEAREST_ORDER, Option.ORDER.to(1, 3));
        }
    }

    public static void requireServes(Construction construction, int order) {
        requireExists(order);
        if (!construction.serves(order)) {
            String served = construction.description().orders().text();
            Refusal.WayOut otherMethod = Option.METHOD.to(
                    serving(order).stream().map(Construction::id).toArray());
            throw construction
                    .whyNoneExists(order)
                    .map(why -> new Refusal(Refusal.Kind.NO_SUCH_SQUARE, "%s Order %d has other squares.", why, order)
                            .suggest(MessageCode.USE_METHOD_OF_ORDER, otherMethod))
                    .orElseGet(() -> new Refusal(
                                    Refusal.Kind.UNSUPPORTED_ORDER,
                                    "The %s method builds %s only, not order %d.",
                                    construction.id(),
                                    served,
                                    order)
                            .suggest(MessageCode.USE_METHOD, otherMethod));
        }
    }
}
