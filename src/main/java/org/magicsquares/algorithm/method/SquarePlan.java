package org.magicsquares.algorithm.method;

import com.google.common.collect.Iterables;
import com.google.common.collect.Sets;
import com.google.common.primitives.Longs;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.construct.MagicianSquare;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Progression;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Refusal;

/** How a square will be made. Planning refuses what it can, and computes no cell. */
public final class SquarePlan {
    /** A larger total is searched for at this size, and then shifted. */
    private static final long LARGEST_TOTAL = 1L << 40;

    private final MethodChooser chooser;
    private final Method method;
    private final int order;

    public SquarePlan(WantedSquare wanted, OrderLimits limits) {
        this.chooser = MethodChooser.of(wanted, limits);
        this.method = chooser.method();
        this.order = wanted.choice().order();
    }

    /** The id of the method that makes it, which is never {@code auto}. */
    public String methodId() {
        return method.isConstruction() ? method.construction(order).id() : method.id();
    }

    /** The run of numbers that has the total. The magician's square has the same total, with numbers of its own. */
    public NumberSequence numbers() {
        return chooser.numbers();
    }

    /** What the square is sure to be, besides magic. */
    public List<Property> properties() {
        return List.copyOf(Sets.immutableEnumSet(
                Iterables.concat(method.properties(order), chooser.request().required())));
    }

    public boolean isRandom() {
        return method == Method.RANDOM;
    }

    /**
     * A random square's seed, or null if the caller is to pick one. When {@code auto} falls back on a random square it is
     * 0, so that the square depends only on what was asked for.
     */
    public @Nullable Long seed() {
        return chooser.request().choice().isAuto()
                ? Long.valueOf(0)
                : chooser.request().seed();
    }

    /** The search that it rests on, if that may end with no square. Primes with no other property are always found. */
    Optional<PropertySearch> doubtfulSearch() {
        boolean sure = method.hasSteps() || isRandom() || method == Method.PRIME;
        return sure ? Optional.empty() : Optional.of(propertySearch());
    }

    /** Whether {@link #make} is sure to give a square. */
    public boolean isSureOfSquare() {
        return doubtfulSearch().isEmpty();
    }

    /** @param seed null unless the square {@link #isRandom} */
    public NumberedSquare make(@Nullable Long seed, SearchRunner searches) {
        if (method == Method.MAGICIAN) {
            return NumberedSquare.of(MagicianSquare.of(chooser.request().sum()));
        }
        if (method.isConstruction()) {
            return NumberedSquare.of(method.construction(order).square(order), numbers());
        }
        if (seed != null) {
            return NumberedSquare.of(
                    searches.run(new RandomSearch(order, seed, numbers().surplus())), numbers());
        }
        try {
            return withProperties(searches);
        } catch (Refusal refusal) {
            throw refusal.kind() == Refusal.Kind.NO_SUCH_SQUARE ? chooser.withAlternatives(refusal) : refusal;
        }
    }

    private NumberedSquare withProperties(SearchRunner searches) {
        Grid found = searches.run(propertySearch()).orElseThrow(chooser::notMade);
        return NumberedSquare.of(
                found, leavesGap() ? new Progression(shift() + 1, 1) : numbers().progression());
    }

    private PropertySearch propertySearch() {
        Long total = leavesGap() ? numbers().total().longValueExact() - shift() * order : null;
        return new PropertySearch(order, Sets.immutableEnumSet(method.properties(order)), total);
    }

    private boolean leavesGap() {
        return numbers().surplus() > 0;
    }

    /** What is added to every cell after a search for a total. */
    private long shift() {
        long asked = numbers().total().longValueExact();
        return (asked - Longs.constrainToRange(asked, -LARGEST_TOTAL, LARGEST_TOTAL)) / order;
    }
}
