package org.magicsquares.algorithm.construct;

import java.util.List;
import java.util.Optional;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.square.Step;

/** A way to build magic squares of 1..n², by formula and by procedure. It refuses an order that it does not serve. */
public interface Construction {

    Description description();

    /** What the square of this order is sure to be, besides magic. */
    List<Property> guarantees(int order);

    /** The square, with any cell in constant time. */
    Square square(int order);

    /** The same square, built as a person builds it. */
    List<Step> steps(int order);

    /** Why no square of this kind exists at an order that it does not serve, where that is the reason. */
    default Optional<String> whyNoneExists(int order) {
        return Optional.empty();
    }

    default String id() {
        return description().id();
    }

    default boolean serves(int order) {
        return description().orders().include(order);
    }

    record Description(String id, List<String> aliases, String name, String text, Orders orders) {}
}
