package org.magicsquares.service.batch;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.compare.Comparison;
import org.magicsquares.algorithm.compare.Divergence;
import org.magicsquares.algorithm.construct.Construction;
import org.magicsquares.algorithm.method.MethodChoice;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Meter;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Operation;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.algorithm.verify.Verdict;
import org.magicsquares.algorithm.verify.Verifier;
import org.magicsquares.format.read.line.Row;
import org.magicsquares.service.verify.ProductRules;

/**
 * What a class was set, besides that each square be magic.
 *
 * @param orders empty for any
 * @param followed the method that was set, with any moves, given an order; null for none
 * @param exact whether a square must be the method's own: not turned, mirrored or renumbered
 * @param normal whether the numbers must be 1 to n²
 */
public record Assignment(
        SortedSet<Integer> orders,
        @Nullable IntFunction<MethodChoice> followed,
        boolean exact,
        Set<Property> required,
        boolean normal,
        Operation operation) {

    /** A grid that is not the method's is weighed against it in every orientation, and then the method's steps are made. */
    private static final int COMPARING_NODES_PER_CELL = 20;

    /** Refuses a method that nobody could have followed, and what no square of products could meet. */
    public Assignment {
        ProductRules.requireNoMethod(operation, followed != null);
        ProductRules.refuseIf(
                operation, !required.isEmpty(), "require", "Properties are not checked in a square of products.");
        ProductRules.refuseIf(
                operation, normal, "numbers", "The numbers 1 to n² make no square of products past order 1.");
        if (followed != null) {
            followed.apply(Row.LEAST_ORDER).requireRuleToFollow();
            orders.forEach(order -> followed.apply(order).construction());
        }
    }

    /** The order that every square must have, which also settles doubts in reading. Null unless just one was set. */
    @Nullable
    Integer onlyOrder() {
        return orders.size() == 1 ? orders.first() : null;
    }

    Mark markLetters(int order, boolean magic) {
        List<String> misses = missesOfOrder(order);
        if (followed != null || !required.isEmpty() || normal) {
            misses.add("It has letters, and what was set needs numbers.");
        }
        return Mark.of(magic && misses.isEmpty(), misses, null);
    }

    Mark markNumbers(Grid grid, boolean magic, Notation notation, int maxStepsOrder, Meter meter) {
        List<String> misses = missesOfOrder(grid.order());
        if (normal || !required.isEmpty()) {
            addMissesOfVerdict(grid, Verifier.verify(grid, notation, meter), misses);
        }
        Mark byMethod = markMethod(grid, notation, maxStepsOrder, meter);
        boolean passes = magic && misses.isEmpty() && byMethod.passes();
        misses.addAll(byMethod.remarks());
        return Mark.of(passes, misses, byMethod.divergence());
    }

    /** A grid with blanks fails, and its first wrong move is named if it has one. */
    Mark markUnfinished(Grid grid, Notation notation, int maxStepsOrder, Meter meter) {
        Mark byMethod = markMethod(grid, notation, maxStepsOrder, meter);
        return byMethod.divergence() == null ? Mark.FAIL : byMethod;
    }

    private List<String> missesOfOrder(int order) {
        List<String> misses = new ArrayList<>(0);
        if (!orders.isEmpty() && !orders.contains(order)) {
            misses.add("Order " + order + " was not set.");
        }
        return misses;
    }

    private void addMissesOfVerdict(Grid grid, Verdict verdict, List<String> misses) {
        if (normal && !verdict.normal()) {
            misses.add(Words.format("Its numbers are not 1 to %d.", grid.size()));
        }
        required.stream()
                .sorted()
                .filter(property -> !has(property, grid, verdict))
                .forEach(property -> misses.add("It is not " + Property.inWords(List.of(property)) + "."));
    }

    /** Whether the grid has a property. Quadrants needs a check of its own, since a verdict does not list it. */
    private static boolean has(Property property, Grid grid, Verdict verdict) {
        return property == Property.QUADRANTS
                ? Verifier.confirms(grid, verdict.sums().commonest(), Set.of(property))
                : requireNonNull(verdict.properties()).contains(property);
    }

    private Mark markMethod(Grid grid, Notation notation, int maxStepsOrder, Meter meter) {
        if (followed == null) {
            return Mark.PASS;
        }
        meter.work((long) COMPARING_NODES_PER_CELL * grid.size());
        MethodChoice choice = followed.apply(grid.order());
        Construction method;
        try {
            method = choice.construction();
        } catch (Refusal notForThisOrder) {
            return Mark.of(false, List.of(notForThisOrder.detail()), null);
        }
        Comparison comparison = Comparison.of(grid, method, Comparison.Allowed.ANY_FORM, maxStepsOrder, notation);
        Divergence divergence = comparison.divergence();
        List<String> differences = comparison.differences(notation);
        if (divergence == null && differences.isEmpty()) {
            return Mark.PASS;
        }
        String difference =
                "It is the " + choice.id() + " method's square, but " + Words.join(differences, "and") + ".";
        if (!exact) {
            return divergence == null ? Mark.of(true, List.of(difference), null) : diverging(choice, divergence);
        }
        // The first wrong move is then that of the method as it was set, whichever way up the grid is.
        Divergence fromOwn = Comparison.of(grid, method, Comparison.Allowed.OWN_FORM, maxStepsOrder, notation)
                .divergence();
        if (divergence == null || fromOwn == null) {
            return Mark.of(false, List.of(difference, "Only the method's own square was set."), fromOwn);
        }
        return diverging(choice, fromOwn);
    }

    private static Mark diverging(MethodChoice choice, Divergence divergence) {
        return Mark.of(
                false, List.of("It does not follow the " + choice.id() + " method. " + divergence.text()), divergence);
    }
}
