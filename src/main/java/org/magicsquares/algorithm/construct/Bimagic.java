package org.magicsquares.algorithm.construct;

import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.square.Step;
import org.magicsquares.algorithm.square.Window;
import org.magicsquares.algorithm.square.Words;

/**
 * Squares that stay magic when every number is squared. Orders 8 and 12 are published squares, 16, 32 and the odd
 * squares each have a rule, and the {@link BlockProduct} of two bimagic squares is bimagic.
 */
final class Bimagic extends AbstractConstruction {
    /** The first bimagic square, published by Georges Pfeffermann in 1890. */
    private static final Square PFEFFERMANN = PublishedSquare.of("Pfeffermann", 1890, """
            56 34  8 57 18 47  9 31
            33 20 54 48  7 29 59 10
            26 43 13 23 64 38  4 49
            19  5 35 30 53 12 46 60
            15 25 63  2 41 24 50 40
             6 55 17 11 36 58 32 45
            61 16 42 52 27  1 39 22
            44 62 28 37 14 51 21  3
            """);

    private static final Binary SIXTEEN = new Binary(keys(9, 4, 8, 13, 3, 11, 7, 5), keys(10, 3, 6, 4, 2, 15, 11, 7));
    private static final Binary THIRTY_TWO =
            new Binary(keys(29, 28, 2, 19, 27, 7, 30, 15, 6, 20), keys(17, 2, 13, 7, 12, 4, 28, 19, 22, 14));

    Bimagic() {
        super(
                new Description(
                        "bimagic",
                        List.of(),
                        "Bimagic",
                        "Combine helper squares whose digits are spread so evenly that the squares of the numbers are magic too.",
                        new Orders(
                                "orders 8, 12, 16, 32, the odd squares from 9, and all products of those",
                                Bimagic::isProduct)),
                Property.BIMAGIC);
    }

    private static boolean isProduct(int order) {
        return isProductWithoutTwelve(order) || order == 12 || order % 12 == 0 && isProduct(order / 12);
    }

    private static boolean isProductWithoutTwelve(int order) {
        int twos = Integer.lowestOneBit(order);
        return order >= 8 && (twos == 1 || twos >= 8) && Math.sqrt(order / twos) % 1 == 0;
    }

    @Override
    List<Property> properties(int order) {
        return List.of(Property.BIMAGIC);
    }

    /** A product has any odd square innermost; a power of 2 has order 8 outermost. Order 12 is used only where it must be. */
    @Override
    Square formula(int order) {
        if (!isProductWithoutTwelve(order)) {
            return order == 12 ? Trimagic.TRUMP : new BlockProduct(Trimagic.TRUMP, formula(order / 12));
        }
        int twos = Integer.lowestOneBit(order);
        int outer = twos < order ? twos : 8;
        return switch (order) {
            case 8 -> PFEFFERMANN;
            case 16 -> SIXTEEN;
            case 32 -> THIRTY_TWO;
            default ->
                twos == 1
                        ? new FourDigits((int) Math.sqrt(order))
                        : new BlockProduct(formula(outer), formula(order / outer));
        };
    }

    @Override
    List<Step> procedure(int n) {
        Square square = formula(n);
        if (square instanceof BlockProduct product) {
            return product.steps("the bimagic square", "the bimagic square");
        }
        if (square instanceof FourDigits digits) {
            return digits.steps();
        }
        if (square instanceof Binary binary) {
            return binary.steps();
        }
        return ((PublishedSquare) square).steps();
    }

    /** For each row or column, the number whose bit e is the parity of the bits that its index shares with mask e. */
    private static int[] keys(int... masks) {
        return IntStream.range(0, 1 << masks.length / 2)
                .map(index -> IntStream.range(0, masks.length)
                        .map(e -> (Integer.bitCount(index & masks[e]) & 1) << e)
                        .sum())
                .toArray();
    }

    /** Each cell, less 1, is the exclusive or of a key for its row and a key for its column. */
    private record Binary(int[] rowKeys, int[] columnKeys) implements Square {
        @Override
        public int order() {
            return rowKeys.length;
        }

        @Override
        public void fill(int row, int from, int to, long[] into, int offset) {
            int key = rowKeys[row];
            for (int column = from; column < to; column++) {
                into[offset + column - from] = (key ^ columnKeys[column]) + 1;
            }
        }

        List<Step> steps() {
            int n = order();
            StepRecorder recorder = new StepRecorder(n);
            recorder.asideList("Row keys", row -> rowKeys[row]);
            recorder.asideList("Column keys", column -> columnKeys[column]);
            recorder.endStep(
                    "list",
                    "Copy a key for each row and a key for each column. To mix two keys, write them in binary and add without carrying: 6 and 3 are 110 and 011, which give 101, or 5.");
            for (int row = 0; row < n; row++) {
                recorder.writeRow(row, this::at);
                recorder.mark(new Window(row, 0, 1, n), "");
                recorder.endStep(
                        "combine",
                        "Along row %d, mix its key, %d, with each column's key, and add 1: the second is %2$d mixed with %d, which is %d, and 1 more.",
                        row + 1,
                        rowKeys[row],
                        columnKeys[1],
                        at(row, 1) - 1);
            }
            return recorder.steps();
        }
    }

    /** At order q², each cell less 1 has four digits in base q, made from the two of its row and the two of its column. */
    private record FourDigits(int q) implements Square {
        @Override
        public int order() {
            return q * q;
        }

        @Override
        public void fill(int row, int from, int to, long[] into, int offset) {
            int a = row / q;
            int b = row % q;
            for (int column = from; column < to; ) {
                int c = column / q;
                int d = column % q;
                long first = digit(b + c);
                int second = digit(a - b + c + d);
                int third = digit(a - d);
                int fourth = digit(a + b - c + d);
                // Until c changes, each digit only stays, rises or falls.
                for (int end = Math.min(to, column + q - d); column < end; column++) {
                    into[offset + column - from] = ((first * q + second) * q + third) * q + fourth + 1;
                    second = second == q - 1 ? 0 : second + 1;
                    third = third == 0 ? q - 1 : third - 1;
                    fourth = fourth == q - 1 ? 0 : fourth + 1;
                }
            }
        }

        private int digit(int sum) {
            return Math.floorMod(sum, q);
        }

        List<Step> steps() {
            StepRecorder recorder = new StepRecorder(order());
            recorder.asideList("a of each row, and c of each column", index -> index / q);
            recorder.asideList("b of each row, and d of each column", index -> index % q);
            recorder.endStep(
                    "list",
                    "Give each row two numbers a and b, and each column two numbers c and d, by counting from 0 in base %d.",
                    q);
            return HelperSquares.combine(
                    recorder,
                    order(),
                    q,
                    List.of(
                            helper("b + c", (row, column) -> row % q + column / q),
                            helper("a − b + c + d", (row, column) -> row / q - row % q + column / q + column % q),
                            helper("a − d", (row, column) -> row / q - column % q),
                            helper("a + b − c + d", (row, column) -> row / q + row % q - column / q + column % q)));
        }

        private HelperSquares.Helper helper(String sum, IntBinaryOperator value) {
            return new HelperSquares.Helper(
                    Words.format(
                            "In each cell write %s, adding or taking away %d until it is from 0 to %d.", sum, q, q - 1),
                    (row, column) -> digit(value.applyAsInt(row, column)));
        }
    }
}
