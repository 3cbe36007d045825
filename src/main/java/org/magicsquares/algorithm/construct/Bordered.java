package org.magicsquares.algorithm.construct;

import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.square.Step;
import org.magicsquares.algorithm.square.Window;
import org.magicsquares.algorithm.theorem.Theorem;

/**
 * Methods that put borders round a magic core. The smallest concentric square:
 *
 * <pre>
 *  4 24 23  8  6
 *  1 10 17 12 25
 * 21 15 13 11  5
 * 19 14  9 16  7
 * 20  2  3 18 22</pre>
 */
abstract class Bordered extends AbstractConstruction {
    static final Bordered YINMAGIC =
            new Bordered(new Description(
                    "yinmagic",
                    List.of(),
                    "Yin magic",
                    "Put one or two borders of small and large numbers round a most-perfect core.",
                    Orders.evenFrom(6))) {
                @Override
                Square core(int order) {
                    return new Turned(new MostPerfect().square(order % 4 == 2 ? order - 2 : order - 4));
                }

                @Override
                String coreName(int coreOrder) {
                    return "the most-perfect square of order " + coreOrder
                            + ", upside down and shifted by half its columns";
                }
            };
    static final Bordered CONCENTRIC =
            new Bordered(new Description(
                    "concentric",
                    List.of("bordered"),
                    "Concentric",
                    "Nest borders all the way in, so that a magic square is left each time one is peeled off.",
                    new Orders("order 3, and orders from 5", n -> n == 3 || n >= 5))) {
                @Override
                List<Property> properties(int order) {
                    return order >= 5 ? List.of(Property.CONCENTRIC) : List.of();
                }

                @Override
                public Optional<String> whyNoneExists(int order) {
                    return order == 4
                            ? Theorem.against(List.of(Property.CONCENTRIC), order, Theorem.Scope.ANY_NUMBERS)
                            : Optional.empty();
                }

                @Override
                Square core(int order) {
                    return order % 2 == 1 ? Walk.SIAMESE.square(1) : OppositeExchange.BLOCKS.square(4);
                }

                @Override
                String coreName(int coreOrder) {
                    return coreOrder == 1 ? "the number 1" : "the spring square of order 4";
                }
            };

    private Bordered(Description description) {
        super(description);
    }

    abstract Square core(int order);

    abstract String coreName(int coreOrder);

    @Override
    Square formula(int order) {
        return new BorderedSquare(order, core(order));
    }

    @Override
    List<Step> procedure(int n) {
        Square core = core(n);
        int size = core.order();
        int rings = (n - size) / 2;
        int kept = (n * n - size * size) / 2;
        StepRecorder recorder = new StepRecorder(n);
        Window middle = new Window(rings, rings, size, size);
        recorder.copy(core::at, middle, kept);
        recorder.aside("The core, before adding", size, core::at);
        recorder.mark(middle, "core");
        recorder.endStep(
                "core",
                "For the core, take %s, and add %d. That keeps the %d smallest and largest numbers for the %s.",
                coreName(size),
                kept,
                kept,
                rings == 1 ? "border" : "borders");
        for (int ring = rings - 1; ring >= 0; ring--) {
            kept -= 2 * (n - 2 * ring) - 2;
            addBorder(recorder, n, ring, kept);
        }
        return recorder.steps();
    }

    private static void addBorder(StepRecorder recorder, int n, int ring, int kept) {
        int size = n - 2 * ring;
        int far = n - 1 - ring;
        int pair = n * n + 1;
        long total = (long) size * pair / 2;
        IntUnaryOperator number = entry -> entry > 0 ? kept + entry : pair - (kept - entry);
        for (int k = 0; k < size; k++) {
            recorder.write(ring, ring + k, number.applyAsInt(Border.top(size, k)));
        }
        int pairs = 2 * size - 2;
        recorder.aside(
                "Partners in the border of order " + size,
                2,
                pairs,
                new Window(0, 0, 2, pairs),
                (row, column) -> number.applyAsInt(row == 0 ? column + 1 : -column - 1));
        recorder.endStep(
                "border",
                "The border of order %d uses %d to %d and their partners, which make them up to %d. Write a top row that adds to %d, with no two partners in it.",
                size,
                kept + 1,
                kept + 2 * size - 2,
                pair,
                total);
        recorder.write(far, far, pair - recorder.at(ring, ring));
        recorder.write(far, ring, pair - recorder.at(ring, far));
        for (int column = ring + 1; column < far; column++) {
            recorder.write(far, column, pair - recorder.at(ring, column));
        }
        recorder.endStep(
                "opposite",
                "In the bottom row, write each number's partner straight below it, and each corner's in the far corner.");
        for (int k = 1; k < size - 1; k++) {
            recorder.write(ring + k, ring, number.applyAsInt(Border.left(size, k)));
        }
        recorder.endStep(
                "border", "Fill the left column from the pairs that remain, so that it adds to %d too.", total);
        for (int row = ring + 1; row < far; row++) {
            recorder.write(row, far, pair - recorder.at(row, ring));
        }
        recorder.endStep("opposite", "In the right column, write each number's partner straight across from it.");
    }

    /** A square upside down and shifted by half its columns. */
    private record Turned(Square square) implements Square {
        @Override
        public int order() {
            return square.order();
        }

        @Override
        public void fill(int row, int from, int to, long[] into, int offset) {
            int half = order() / 2;
            int split = Math.max(from, Math.min(to, half));
            square.fill(order() - 1 - row, from + half, split + half, into, offset);
            square.fill(order() - 1 - row, split - half, to - half, into, offset + split - from);
        }
    }
}
