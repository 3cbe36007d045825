package org.magicsquares.algorithm;

import com.google.common.collect.Sets;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.solve.Numbers;
import org.magicsquares.algorithm.solve.Problem;
import org.magicsquares.algorithm.solve.constraint.Requirement;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.LetteredGrid;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;

/** The rules for filling a grid's blanks. Each call returns new options, and leaves these as they are. */
public final class SolveOptions {
    /** One solution, with any total, of the numbers that suit the clues. */
    public static final SolveOptions DEFAULT = new SolveOptions(1, null, Set.of(), null);

    private static final int MOST_SOLUTIONS = 10_000;
    private static final List<Numbers.Kind> NAMED_NUMBERS =
            List.of(Numbers.Kind.NORMAL, Numbers.Kind.DISTINCT, Numbers.Kind.INTEGERS, Numbers.Kind.ANY);

    private final int limit;
    private final @Nullable BigFraction sum;
    private final Set<Property> required;
    private final Numbers.@Nullable Kind numbers;

    private SolveOptions(int limit, @Nullable BigFraction sum, Set<Property> required, Numbers.@Nullable Kind numbers) {
        this.limit = limit;
        this.sum = sum;
        this.required = required;
        this.numbers = numbers;
    }

    /** How many solutions to look for. */
    public SolveOptions limit(int solutions) {
        if (solutions < 1 || solutions > MOST_SOLUTIONS) {
            throw new Refusal(
                    Refusal.Kind.INVALID_PARAMETER,
                    "The limit must be from 1 to %,d, not %,d.",
                    MOST_SOLUTIONS,
                    solutions);
        }
        return new SolveOptions(solutions, sum, required, numbers);
    }

    /** What every line must add to. */
    public SolveOptions sum(long total) {
        return new SolveOptions(limit, Exact.of(total), required, numbers);
    }

    /** @param properties such as "pandiagonal", besides any that are required already; the solver takes those that are sums of cells */
    public SolveOptions require(String... properties) {
        List<Property> solvable =
                Stream.of(Requirement.values()).map(Requirement::property).toList();
        Set<Property> named = Stream.of(properties)
                .map(name -> Names.constant(name, "property for the solver", solvable))
                .collect(Sets.toImmutableEnumSet());
        return new SolveOptions(limit, sum, Sets.immutableEnumSet(Sets.union(required, named)), numbers);
    }

    /** @param kind "normal", "distinct", "integers" or "any" */
    public SolveOptions numbers(String kind) {
        return new SolveOptions(limit, sum, required, Names.constant(kind, "kind of numbers", NAMED_NUMBERS));
    }

    Problem problem(Grid clues) {
        Numbers allowed = numbers == null ? null : new Numbers(numbers, List.of()).fittedTo(clues.order());
        return new Problem(LetteredGrid.of(clues), allowed, sum, required, limit, false);
    }

    @Override
    public String toString() {
        return Words.format(
                "limit %d, sum %s, numbers %s, require %s",
                limit, sum == null ? "open" : sum, numbers == null ? "open" : Words.id(numbers), Words.ids(required));
    }
}
