package org.magicsquares.algorithm.construct;

import java.util.List;
import java.util.stream.IntStream;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Step;

/**
 * A magic square of magic squares: the {@link BlockProduct} of two of MATLAB's. Order 9 begins:
 *
 * <pre>
 * 71 64 69  8  1  6 53 46 51
 * 66 68 70  3  5  7 48 50 52</pre>
 */
final class Composite extends AbstractConstruction {
    Composite() {
        super(new Description(
                "composite",
                List.of(),
                "Composite",
                "Turn each cell of a small magic square into a block that is a magic square itself.",
                new Orders("products of two orders from 3: 9, 12, 15, 16, 18, …", n -> n >= 3 * outerOrder(n))));
    }

    @Override
    List<Property> properties(int order) {
        int outer = outerOrder(order);
        boolean associative = IntStream.of(outer, order / outer)
                .allMatch(n -> Catalogue.auto(n).guarantees(n).contains(Property.ASSOCIATIVE));
        return associative ? List.of(Property.ASSOCIATIVE) : List.of();
    }

    @Override
    BlockProduct formula(int order) {
        int outer = outerOrder(order);
        int inner = order / outer;
        return new BlockProduct(
                Catalogue.auto(outer).square(outer), Catalogue.auto(inner).square(inner));
    }

    @Override
    List<Step> procedure(int n) {
        return formula(n).steps(name(outerOrder(n)), name(n / outerOrder(n)));
    }

    private static String name(int order) {
        return "the " + Catalogue.auto(order).id() + " method's square";
    }

    /** The smallest factor from 3 that leaves one no smaller, or else the order itself. */
    private static int outerOrder(int order) {
        return IntStream.rangeClosed(3, (int) Math.sqrt(order))
                .filter(factor -> order % factor == 0)
                .findFirst()
                .orElse(order);
    }
}
