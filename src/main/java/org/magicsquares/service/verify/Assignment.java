package org.magicsquares.service.verify;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.compare.Comparison;
import org.magicsquares.algorithm.compare.Divergence;
import org.magicsquares.algorithm.construct.Construction;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Meter;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.algorithm.verify.Verdict;
import org.magicsquares.algorithm.verify.Verifier;
import org.magicsquares.service.square.Method;
import org.magicsquares.service.square.MethodChoice;

/**
 * What a class was set, besides that each square be magic.
 *
 * @param order null for any; the reader holds each square to it
 * @param normal whether the numbers must be 1 to n²
 */
public record Assignment(@Nullable Integer order, @Nullable Method method, Set<Property> required, boolean normal) {
    /** A grid is laid over the method's square in eight ways, and then the method's steps are made. */
    private static final int COMPARING_NODES_PER_CELL = 20;

    /** @param misses a sentence for each thing that was set and that the square does not meet */
    public record Mark(
            boolean passes, List<String> misses, @Nullable Divergence divergence) {
        static final Mark PASS = new Mark(true, List.of(), null);
        static final Mark FAIL = new Mark(false, List.of(), null);

        /** A verdict's summary, and then what the square misses. */
        public String after(String summary) {
            return misses.isEmpty() ? summary : summary + " " + String.join(" ", misses);
        }
    }

    /** Refuses a method that nobody could have followed. */
    public Assignment {
        if (method != null && (order != null || !method.hasSteps())) {
            construction(method, requireNonNullElse(order, 3));
        }
    }

    Mark markLetters(boolean magic) {
        return method == null && required.isEmpty() && !normal
                ? mark(magic, List.of(), null)
                : mark(magic, List.of("It has letters, and what was set needs numbers."), null);
    }

    Mark markNumbers(Grid grid, boolean magic, Notation notation, int maxStepsOrder, Meter meter) {
        List<String> misses = new ArrayList<>();
        if (normal || !required.isEmpty()) {
            Verdict verdict = Verifier.verify(grid, notation, meter);
            if (normal && !verdict.normal()) {
                misses.add(Words.format("Its numbers are not 1 to %d.", grid.size()));
            }
            required.stream()
                    .sorted()
                    .filter(property -> !has(property, grid, verdict))
                    .forEach(property -> misses.add("It is not " + Property.inWords(List.of(property)) + "."));
        }
        Divergence divergence = null;
        if (method != null) {
            meter.work((long) COMPARING_NODES_PER_CELL * grid.size());
            try {
                divergence = Comparison.of(
                                grid,
                                construction(method, grid.order()),
                                Comparison.Allowed.ANY_FORM,
                                maxStepsOrder,
                                notation)
                        .divergence();
            } catch (Refusal otherOrder) {
                misses.add(otherOrder.detail());
            }
            if (divergence != null) {
                misses.add("It does not follow the " + method.id() + " method. " + divergence.text());
            }
        }
        return mark(magic, misses, divergence);
    }

    /** A batch may hold 100,000 marks, so the plain ones are shared. */
    private static Mark mark(boolean magic, List<String> misses, @Nullable Divergence divergence) {
        if (misses.isEmpty()) {
            return magic ? Mark.PASS : Mark.FAIL;
        }
        return new Mark(false, List.copyOf(misses), divergence);
    }

    /** Whether the grid has a property. Quadrants needs a check of its own, since a verdict does not list it. */
    private static boolean has(Property property, Grid grid, Verdict verdict) {
        return property == Property.QUADRANTS
                ? Verifier.confirms(grid, verdict.sums().commonest(), Set.of(property))
                : requireNonNull(verdict.properties()).contains(property);
    }

    private static Construction construction(Method method, int order) {
        return new MethodChoice(order, method, null, null, null).construction();
    }
}
