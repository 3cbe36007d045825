package org.magicsquares.algorithm.puzzle;

import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.magicsquares.algorithm.square.LetteredGrid;

/**
 * One source of squares for a sheet, and the wishes that are kept while it lasts. A sheet starts with the choosiest stage,
 * and moves to the next when one gives no puzzle. Each number here decides which draw a seed takes, so it must not change.
 *
 * @param draw one try at a square
 * @param tries for one puzzle, before the stage counts as used up
 * @param patience for how many of those tries each wish is kept; a wish that is not listed is not kept at all
 */
record Stage(Supplier<Optional<LetteredGrid>> draw, int tries, Map<Wish, Integer> patience) {
    private static final int TRIES = 4_000;
    private static final int ALWAYS = Integer.MAX_VALUE;
    private static final int BRIEFLY = 60;

    /** Where the numbers cannot differ, only the clues are asked to. There may be too few grids to check even for that. */
    static Stage newCluesOnly(Supplier<Optional<LetteredGrid>> draw, SheetRules rules) {
        return new Stage(draw, TRIES, Map.of(Wish.NEW_CLUES, rules.checking() ? BRIEFLY : ALWAYS));
    }

    /** While numbers are plentiful, each puzzle has its own. */
    static Stage plentiful(Supplier<Optional<LetteredGrid>> draw, SheetRules rules, boolean inBook) {
        boolean isNarrowed = !rules.easing().equals(Easing.NONE);
        return new Stage(
                draw,
                isNarrowed ? TRIES / 10 : TRIES,
                Map.of(
                        Wish.NEW_ANSWER, ALWAYS,
                        Wish.NEW_NUMBERS, ALWAYS,
                        Wish.NEW_TOTAL, BRIEFLY,
                        Wish.NEW_CLUES, inBook ? ALWAYS : 0));
    }

    /** Once they are scarce, they may be evenly spaced, and may come again. */
    static Stage scarce(Supplier<Optional<LetteredGrid>> draw, SheetRules rules, boolean inBook) {
        return new Stage(
                draw,
                TRIES,
                Map.of(
                        Wish.NEW_ANSWER,
                        inBook ? 2 * BRIEFLY : 0,
                        Wish.NEW_NUMBERS,
                        BRIEFLY,
                        Wish.NEW_TOTAL,
                        BRIEFLY,
                        Wish.NEW_ORIENTATION,
                        3 * BRIEFLY,
                        Wish.NEW_CLUES,
                        rules.checking() ? TRIES / 2 : ALWAYS));
    }

    boolean keeps(Wish wish, int triesSoFar) {
        return triesSoFar < patience.getOrDefault(wish, 0);
    }
}
