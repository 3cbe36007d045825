package org.magicsquares.service.batch;

import static java.util.Objects.requireNonNullElse;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The few of a file's grids that can decide a mark, and counts of them all. A file may hold 100,000. */
final class Attempts {

    private final Set<Integer> setOrders;
    private final Map<Integer, Attempt> ofSetOrders = new TreeMap<>();
    private int count;
    private int failing;
    private @Nullable Attempt firstFailing;
    private @Nullable Attempt firstPassing;
    private @Nullable Attempt lastWithNoOrder;

    Attempts(Set<Integer> setOrders) {
        this.setOrders = setOrders;
    }

    void add(Attempt attempt) {
        count++;
        if (attempt.order() == null) {
            lastWithNoOrder = attempt;
        } else if (setOrders.contains(attempt.order())) {
            ofSetOrders.merge(attempt.order(), attempt, (earlier, later) -> later.replaces(earlier) ? later : earlier);
        }
        if (!setOrders.isEmpty()) {
            return;
        }
        if (!attempt.passes()) {
            failing++;
            firstFailing = requireNonNullElse(firstFailing, attempt);
        } else if (firstPassing == null
                || firstPassing.why().get().isEmpty() && !attempt.why().get().isEmpty()) {
            firstPassing = attempt;
        }
    }

    /** Lets go of the grids, once the file has ended. */
    void settle() {
        ofSetOrders.replaceAll((order, attempt) -> attempt.settled());
        if (firstFailing != null) {
            firstFailing = firstFailing.settled();
        }
    }

    int count() {
        return count;
    }

    /** With no orders set, how many fail. */
    int failing() {
        return failing;
    }

    /** The last full grid of an order that was set, or else the last grid of that order. */
    Optional<Attempt> ofOrder(int order) {
        return Optional.ofNullable(ofSetOrders.get(order));
    }

    /** With no orders set, the first that fails. */
    Optional<Attempt> firstFailing() {
        return Optional.ofNullable(firstFailing);
    }

    /** With no orders set, the first that passes with a remark, or else the first that passes. */
    Optional<Attempt> firstPassing() {
        return Optional.ofNullable(firstPassing);
    }

    /** The last whose rows make no square, which may have been meant for an order that is missing. */
    Optional<Attempt> lastWithNoOrder() {
        return Optional.ofNullable(lastWithNoOrder);
    }
}
