package org.magicsquares.algorithm.construct;

import java.util.function.IntPredicate;

/** The orders that a method serves, as a test and in words. */
public record Orders(String text, IntPredicate test) {

    static final Orders ODD = new Orders("odd orders", n -> n % 2 == 1);
    static final Orders SINGLY_EVEN = new Orders("orders 6, 10, 14, …", n -> n % 4 == 2 && n > 2);
    static final Orders DOUBLY_EVEN = new Orders("orders 4, 8, 12, …", n -> n % 4 == 0);

    static Orders evenFrom(int least) {
        return new Orders("even orders from " + least, n -> n % 2 == 0 && n >= least);
    }

    public boolean include(int order) {
        return order >= 1 && test.test(order);
    }
}
