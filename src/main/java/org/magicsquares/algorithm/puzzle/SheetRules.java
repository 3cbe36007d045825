package org.magicsquares.algorithm.puzzle;

import com.google.common.primitives.Doubles;
import java.util.List;
import java.util.stream.LongStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.MessageCode;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Operation;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Progression;
import org.magicsquares.algorithm.square.Refusal;

/**
 * What a teacher asks of a sheet's puzzles. It refuses what cannot be had.
 *
 * @param run the numbers of a consecutive sheet
 * @param max how far from 0 a cell may be; null for what suits the order
 * @param checking whether the grids are full, and the question is whether each is magic
 */
public record SheetRules(
        int order,
        Difficulty difficulty,
        NumberKind numbers,
        Progression run,
        @Nullable Integer max,
        boolean totalShown,
        boolean checking,
        Easing easing,
        Operation operation) {
    /** The furthest from 0 that a cell may ever be. */
    static final int MOST = 1_000_000;

    public SheetRules {
        if (operation == Operation.PRODUCT) {
            requireSuitsProducts(order, numbers, max, easing);
        }
        run.requireFits((long) order * order);
        requireOrder(order, numbers);
        boolean ownNumbers = numbers != NumberKind.CONSECUTIVE;
        if (checking) {
            requireNoLetters(numbers);
        } else if (ownNumbers || !totalShown) {
            requireGradeOfSums(order, difficulty, ownNumbers, operation);
        } else {
            requireExists(order, difficulty, run.equals(Progression.NATURAL) && max == null);
        }
        if (ownNumbers) {
            requireSuitsOwnNumbers(numbers, run, max);
        } else if (max != null) {
            requireWithin(max, run, order);
        }
        easing.requireSuits(numbers);
        easing.requireClues(leastClues(order, numbers, totalShown), order, difficulty, checking);
    }

    /**
     * The order of a sheet that names none: 4, if its numbers leave room for that. The smallest whole numbers of order 4 are 1 to
     * 16, with a total of 34. Its smallest integers reach 8.
     */
    public static int usualOrder(NumberKind numbers, @Nullable Integer max, Easing easing) {
        BigFraction bound = easing.bound();
        boolean suitsOrderFour = switch (numbers) {
            case ALGEBRA, EXPRESSIONS -> false;
            case WHOLE -> (max == null || max >= 16) && (bound == null || bound.doubleValue() >= 34);
            case INTEGERS -> max == null || max >= 8;
            default -> true;
        };
        return suitsOrderFour ? 4 : 3;
    }

    private static void requireOrder(int order, NumberKind numbers) {
        int largest = numbers.largestOrder();
        if (order > largest) {
            throw new Refusal(Refusal.Kind.NO_SUCH_PUZZLE, "Puzzles with these numbers go up to order %d.", largest)
                    .suggest(MessageCode.REASON_ALONE, Option.ORDER.to(largest));
        }
    }

    private static void requireNoLetters(NumberKind numbers) {
        if (numbers.hasLetters()) {
            throw new Refusal(Refusal.Kind.NO_SUCH_PUZZLE, "A grid to check has only numbers in it, and no letters.")
                    .suggest(MessageCode.REASON_ALONE, Option.NUMBERS.to("whole"));
        }
    }

    private static void requireSuitsOwnNumbers(NumberKind numbers, Progression run, @Nullable Integer max) {
        if (!run.equals(Progression.NATURAL)) {
            throw new Refusal(
                            Refusal.Kind.INVALID_PARAMETER,
                            "Only consecutive numbers have a first number and an increment.")
                    .suggest(MessageCode.REASON_ALONE, Option.NUMBERS.to("consecutive"));
        }
        if (numbers == NumberKind.EXPRESSIONS && max != null) {
            throw new Refusal(Refusal.Kind.INVALID_PARAMETER, "An expression has no size, so none can be set for it.")
                    .suggest(MessageCode.DROP_MAX, Option.MAX.to());
        }
    }

    private static void requireSuitsProducts(int order, NumberKind numbers, @Nullable Integer max, Easing easing) {
        if (numbers != NumberKind.WHOLE) {
            throw new Refusal(Refusal.Kind.INVALID_PARAMETER, "A sheet of products has whole numbers only.")
                    .suggest(MessageCode.REASON_ALONE, Option.NUMBERS.to("whole"));
        }
        if (order > 4) {
            throw new Refusal(Refusal.Kind.NO_SUCH_PUZZLE, "Sheets of products have orders 3 and 4.")
                    .suggest(MessageCode.USE_ORDER, Option.ORDER.to(4));
        }
        if (easing.bound() != null) {
            throw new Refusal(
                            Refusal.Kind.INVALID_PARAMETER,
                            "Each puzzle of products has a product of its own. To keep those small, limit the cells.")
                    .suggest(MessageCode.REASON_ALONE, easing.boundOption().to());
        }
        int least = ProductSquares.leastMax(order);
        if (max != null && max < least) {
            throw new Refusal(
                            Refusal.Kind.NO_SUCH_PUZZLE,
                            "A square of products of order %d has a cell of at least %d, so it cannot stay within %d.",
                            order,
                            least,
                            max)
                    .suggest(MessageCode.RAISE_MAX, Option.MAX.to(least));
        }
    }

    private static void requireWithin(int max, Progression run, int order) {
        if (LongStream.of(run.first(), run.term((long) order * order)).anyMatch(end -> end > max || end < -max)) {
            throw new Refusal(Refusal.Kind.NO_SUCH_PUZZLE, "These consecutive numbers go further from 0 than %d.", max)
                    .suggest(MessageCode.RAISE_MAX, Option.MAX.to());
        }
    }

    /**
     * Each of the 2n + 2 lines can fill one blank, less one line that follows from the others. A hidden total uses up one more.
     * Orders 3 and 4 are too cramped to use every line.
     */
    private static int leastClues(int order, NumberKind numbers, boolean totalShown) {
        if (numbers == NumberKind.ALGEBRA) {
            return totalShown ? 4 : 6;
        }
        int withTotal = switch (order) {
            case 3 -> 3;
            case 4 -> 8;
            default -> order * order - 2 * order - 1;
        };
        return withTotal + (totalShown ? 0 : 1);
    }

    /** With no list of numbers to go by, or with the total hidden, the sums alone must solve a puzzle. */
    private static void requireGradeOfSums(int order, Difficulty difficulty, boolean ownNumbers, Operation operation) {
        if (difficulty == Difficulty.EASY || difficulty == Difficulty.MEDIUM && order <= 4) {
            return;
        }
        Refusal refusal = new Refusal(
                Refusal.Kind.NO_SUCH_PUZZLE,
                "With %s, the %s alone must solve a puzzle. Such puzzles are easy, or medium at orders 3 and 4.",
                ownNumbers ? "these numbers" : "the total hidden",
                operation == Operation.SUM ? "sums" : "products");
        Refusal.WayOut easy = Option.DIFFICULTY.to("easy");
        throw !ownNumbers && difficulty.isMadeAt(order)
                ? refusal.suggest(MessageCode.USE_DIFFICULTY_OR_TOTAL, easy, Option.TOTAL.to("shown"))
                : refusal.suggest(MessageCode.USE_DIFFICULTY, easy);
    }

    /** Another order is a way out only if the other rules are sure to suit it. */
    private static void requireExists(int order, Difficulty difficulty, boolean suitsNextOrder) {
        try {
            PuzzleMaker.requireExists(order, difficulty);
        } catch (Refusal refusal) {
            throw suitsNextOrder
                    ? refusal
                    : refusal.suggest(MessageCode.USE_DIFFICULTY, Option.DIFFICULTY.to("medium"));
        }
    }

    /** Whether the list of numbers and the total are both given, as {@link PuzzleMaker}'s puzzles need. */
    public boolean isListed() {
        return numbers == NumberKind.CONSECUTIVE && totalShown && !checking;
    }

    /** Whether its puzzles are {@link PuzzleMaker}'s, which has no use for a number of clues. */
    public boolean isSearched() {
        return isListed() && easing.clues() == null;
    }

    public Notation notation() {
        return easing.denominator() == null ? numbers.notation() : new Notation(true, 0, false, easing.denominator());
    }

    /**
     * How far from 0 a cell may be: {@code max}, or else enough for the total and the denominator that were asked for.
     * Integers with a total have a second, wider reach for when the first is used up, since they must have both signs.
     */
    List<Integer> reaches() {
        if (max != null) {
            return List.of(max);
        }
        double forDenominator = easing.denominator() == null ? 0 : 2.0 * order * order / easing.denominator();
        int usual = upToMost(Doubles.max(numbers.usualMax(order), 2 * meanCell(easing.sum()), forDenominator));
        boolean mayWiden = numbers == NumberKind.INTEGERS && easing.bound() != null;
        return mayWiden
                ? List.of(usual, upToMost(numbers.usualMax(order) + 3 * meanCell(easing.bound())))
                : List.of(usual);
    }

    /** How far from 0 the cells are on average, at the least. */
    private double meanCell(@Nullable BigFraction total) {
        return total == null ? 0 : Math.abs(total.doubleValue()) / order;
    }

    private static int upToMost(double reach) {
        return (int) Math.min(MOST, Math.ceil(reach));
    }
}
