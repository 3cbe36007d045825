package org.magicsquares.algorithm.construct;

import java.util.List;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Step;
import org.magicsquares.algorithm.square.Words;

/**
 * Squares with Franklin's patterns: half rows, half columns, bent diagonals and 2×2 blocks. Unlike his own, their
 * diagonals are magic too. Order 8 begins:
 *
 * <pre>
 *  1 16 57 56 17 32 41 40
 * 58 55  2 15 42 39 18 31</pre>
 */
final class Franklin extends AbstractConstruction {
    Franklin() {
        super(
                new Description(
                        "franklin",
                        List.of(),
                        "Franklin",
                        "Add two helper squares that alternate, so that half rows, half columns and bent diagonals have their share.",
                        new Orders("orders 8, 16, 24, …", n -> n % 8 == 0)),
                Property.FRANKLIN);
    }

    @Override
    List<Property> properties(int order) {
        return List.of(Property.PANDIAGONAL, Property.COMPACT, Property.FRANKLIN);
    }

    @Override
    AlternatingSquare formula(int order) {
        return new AlternatingSquare(order, place -> {
            int small = (place >> 2 << 1) + (place & 1);
            return (place & 2) == 0 ? small : order - 1 - small;
        });
    }

    @Override
    List<Step> procedure(int n) {
        return formula(n)
                .steps(Words.format(
                        "List the numbers 0 to %d, taking by turns the two smallest that are left and the two largest: 0, 1, %d, %d, 2, 3 and so on.",
                        n - 1, n - 1, n - 2));
    }
}
