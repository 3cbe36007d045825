package org.magicsquares.algorithm.solve;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Set;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.solve.constraint.Contradiction;
import org.magicsquares.algorithm.solve.constraint.Requirement;
import org.magicsquares.algorithm.solve.search.BoardSearch;
import org.magicsquares.algorithm.solve.search.PairSearch;
import org.magicsquares.algorithm.solve.search.Pool;
import org.magicsquares.algorithm.solve.search.Solutions;
import org.magicsquares.algorithm.solve.three.OrderThreeSearch;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.LetteredGrid;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.theorem.Implications;
import org.magicsquares.algorithm.theorem.Theorem;

/**
 * Searches for the blanks that deduction has left, among listed numbers or different integers.
 *
 * @param total null only if the numbers are not listed
 * @param positive whether different integers must be positive
 */
record BlankSearch(Numbers numbers, @Nullable BigFraction total, boolean positive) {
    /** The search for the problem itself goes first for this long, and settles the easy cases. */
    private static final long FIRST_TRY_NODES = 100_000;

    private static final long SHORTCUT_NODES = 1_500_000;

    /** As {@link #directly}, with each {@link Shortcut} tried early on. */
    boolean withShortcuts(Grid clues, Set<Property> required, Budget budget, Solutions solutions) throws Contradiction {
        List<Shortcut> shortcuts = Shortcut.allFor(required, clues.order());
        if (!shortcuts.isEmpty()) {
            if (directly(clues, required, budget.share(FIRST_TRY_NODES), solutions)) {
                return true;
            }
            for (Shortcut shortcut : shortcuts) {
                take(shortcut, clues, budget.share(SHORTCUT_NODES), solutions);
            }
        }
        return !solutions.isFull() && directly(clues, required, budget, solutions);
    }

    private void take(Shortcut shortcut, Grid clues, Budget budget, Solutions solutions) {
        if (solutions.isFull()) {
            return;
        }
        Solutions found = solutions.emptyLikeThis();
        try {
            directly(shortcut.arrange(clues), shortcut.required(), budget, found);
        } catch (Contradiction noneOfThisKind) {
            return;
        }
        found.list().forEach(square -> solutions.add(shortcut.arrange(square)));
    }

    /** Says whether every solution was seen. */
    boolean directly(Grid clues, Set<Property> required, Budget budget, Solutions solutions) throws Contradiction {
        if (numbers.isListed()) {
            return searchList(clues, required, budget, solutions);
        }
        if (clues.order() == 3) {
            return new OrderThreeSearch(LetteredGrid.of(clues), total, positive).run(budget, solutions);
        }
        return new DistinctSearch(clues, required, positive).run(total, budget, solutions);
    }

    private boolean searchList(Grid clues, Set<Property> required, Budget budget, Solutions solutions)
            throws Contradiction {
        BigFraction listTotal = requireNonNull(total);
        Pool pool = Pool.of(numbers.list(), clues.clues());
        BoardSearch search = new BoardSearch(clues, required, budget, solutions);
        if (!required.isEmpty() && numbers.areEvenlySpaced()) {
            Requirement.requirePossible(required, clues.order(), Theorem.Scope.EVENLY_SPACED);
            KnownSquares.offer(clues, numbers.list(), listTotal, required, budget, solutions);
            if (isOnlyAssociative(required, clues.order())) {
                PairSearch.offer(clues, numbers.list(), budget, solutions);
            }
        }
        if (!search.suits(pool, listTotal)) {
            throw new Contradiction(
                    "The numbers differ by multiples of %s, and no such numbers make up the sums that a total of %s calls for.",
                    pool.unit(), listTotal);
        }
        return solutions.wantsCompleteSearch() && search.run(pool, listTotal);
    }

    private static boolean isOnlyAssociative(Set<Property> required, int order) {
        return required.contains(Property.ASSOCIATIVE)
                && Implications.of(Set.of(Property.ASSOCIATIVE), order).containsAll(required);
    }
}
