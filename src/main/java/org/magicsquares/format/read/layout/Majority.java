package org.magicsquares.format.read.layout;

import java.util.List;
import java.util.function.Predicate;

/** A vote, so that one faulty line or square does not decide how the others are read. */
final class Majority {

    private Majority() {}

    /** Whether more than half of the items pass a test. */
    static <T> boolean of(List<T> items, Predicate<T> test) {
        return 2 * items.stream().filter(test).count() > items.size();
    }
}
