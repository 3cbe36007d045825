package org.magicsquares.algorithm.puzzle;

import java.util.Optional;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.MessageCode;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.square.Words;

/** Why a sheet could not be finished, each in its own words. */
final class Shortfall {
    private Shortfall() {}

    static Refusal overBudget(Budget budget, int made, int count, Difficulty difficulty, int order) {
        if (budget.isLate()) {
            return new Refusal(
                    Refusal.Kind.BUSY, "The service is too busy to finish this sheet in time. Try again in a moment.");
        }
        return new Refusal(
                        Refusal.Kind.OVER_BUDGET,
                        "The search budget ran out after %d of the %d %s puzzles of order %d.",
                        made,
                        count,
                        Words.id(difficulty),
                        order)
                .suggest(
                        MessageCode.ASK_FOR_FEWER_PUZZLES,
                        Option.COUNT.to(),
                        Option.ORDER.to(),
                        Option.DIFFICULTY.to());
    }

    /** The numbers suit the rules, but the clues that they can give are used up. */
    static Refusal tooFewPuzzles(int made, int count, int order) {
        if (made == 0) {
            return new Refusal(
                            Refusal.Kind.NO_SUCH_PUZZLE,
                            "Earlier sections have used every such puzzle of order %d. Remove this section, or give it other numbers.",
                            order)
                    .suggest(MessageCode.REASON_ALONE, Option.NUMBERS.to());
        }
        return new Refusal(
                        Refusal.Kind.NO_SUCH_PUZZLE,
                        "There are too few different puzzles of order %d with these numbers: they ran out after %d of the %d.",
                        order,
                        made,
                        count)
                .suggest(MessageCode.LOWER_COUNT, Option.COUNT.to(made));
    }

    /** The rules allow no square at all. It names the first of them that is the cause by itself. */
    static Refusal noSquare(SheetRules rules) {
        return Optional.ofNullable(rules.easing().sum())
                .flatMap(sum -> totalOfAnotherKind(rules, sum).or(() -> centreOfAnotherKind(rules, sum)))
                .or(() -> totalTooSmall(rules))
                .orElseGet(() -> tooLittleRoom(rules));
    }

    private static Optional<Refusal> totalOfAnotherKind(SheetRules rules, BigFraction sum) {
        if (Denominators.canWrite(rules, sum)) {
            return Optional.empty();
        }
        return Optional.of(
                ofTotal(rules, "The cells are %s, and those cannot add to %s.", Denominators.inWords(rules), sum));
    }

    private static Optional<Refusal> centreOfAnotherKind(SheetRules rules, BigFraction sum) {
        BigFraction centre = sum.divide(3);
        if (rules.order() != 3 || Denominators.canWrite(rules, centre)) {
            return Optional.empty();
        }
        boolean inOnes = Denominators.finest(rules) == 1;
        return Optional.of(ofTotal(
                rules,
                "The total is three times the centre, so the centre would be %s, but the cells are %s.%s",
                centre,
                Denominators.inWords(rules),
                inOnes ? " The total must be a multiple of 3." : ""));
    }

    private static Optional<Refusal> totalTooSmall(SheetRules rules) {
        BigFraction bound = rules.easing().bound();
        BigFraction least = BigFraction.of(Square.magicConstant(rules.order()), Denominators.finest(rules));
        if (bound == null || rules.numbers() == NumberKind.INTEGERS || bound.compareTo(least) >= 0) {
            return Optional.empty();
        }
        return Optional.of(ofTotal(
                rules,
                "The least total that different positive %s can have is %s.",
                Denominators.inWords(rules),
                least));
    }

    private static Refusal ofTotal(SheetRules rules, String cause, Object... arguments) {

        return new Refusal(
                        Refusal.Kind.NO_SUCH_PUZZLE,
                        "%s %s",
                        noPuzzle(rules),
                        rules.notation().format(cause, arguments))
                .suggest(MessageCode.REASON_ALONE, rules.easing().boundOption().to());
    }

    private static Refusal tooLittleRoom(SheetRules rules) {
        String cells = rules.numbers() == NumberKind.INTEGERS
                ? "different integers of both signs"
                : "different " + Denominators.inWords(rules);
        if (rules.max() == null && rules.reaches().contains(SheetRules.MOST)) {
            return ofTotal(rules, "No number may be further from 0 than %,d.", SheetRules.MOST);
        }
        if (rules.max() == null) {
            return ofTotal(
                    rules,
                    "It needs %d %s, and none of the squares that were tried had them.",
                    rules.order() * rules.order(),
                    cells);
        }
        return new Refusal(
                        Refusal.Kind.NO_SUCH_PUZZLE,
                        "%s It needs %d %s, and there is too little room if none may be further from 0 than %,d.",
                        noPuzzle(rules),
                        rules.order() * rules.order(),
                        cells,
                        rules.max())
                .suggest(MessageCode.RAISE_MAX, Option.MAX.to());
    }

    private static String noPuzzle(SheetRules rules) {
        BigFraction bound = rules.easing().bound();
        String limit = rules.easing().sum() == null ? "at most " : "";
        String total = bound == null ? "" : rules.notation().format(" with a total of %s%s", limit, bound);
        return "No puzzle of order " + rules.order() + " can be made" + total + ".";
    }
}
