package org.magicsquares.service.puzzle;

import java.util.List;
import org.magicsquares.algorithm.puzzle.Exercise;
import org.magicsquares.algorithm.puzzle.ExerciseMaker;
import org.magicsquares.algorithm.puzzle.NumberKind;
import org.magicsquares.algorithm.puzzle.PuzzleMaker;
import org.magicsquares.algorithm.puzzle.SheetRules;
import org.magicsquares.algorithm.puzzle.Variety;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.Operation;
import org.magicsquares.algorithm.square.Progression;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.sheet.Worksheet;

/** Puts puzzles on a sheet, with the rule that they follow. */
final class Worksheets {

    private Worksheets() {}

    static List<Exercise> make(SheetRequest section, long seed, Budget budget, Variety variety) {
        SheetRules rules = section.rules();
        return rules.isSearched()
                ? new PuzzleMaker(rules.order(), rules.difficulty(), seed, budget)
                        .make(section.count(), variety, rules.run()).stream()
                                .map(puzzle -> puzzle.exercise(rules.run()))
                                .toList()
                : new ExerciseMaker(rules, seed, budget, variety).make(section.count());
    }

    static Worksheet sheet(SheetRequest request, long seed, List<Exercise> puzzles) {
        SheetRules rules = request.rules();
        return new Worksheet(
                rules.order(),
                Words.id(rules.difficulty()),
                seed,
                rules.numbers() == NumberKind.CONSECUTIVE ? rules.run() : null,
                request.notation(),
                rules.operation(),
                rule(rules) + aboutTheBank(request),
                rules.totalShown(),
                request.bank(),
                request.title(),
                request.instructions(),
                puzzles);
    }

    private static String aboutTheBank(SheetRequest request) {
        if (!request.bank() || request.rules().checking()) {
            return "";
        }
        String things = request.rules().numbers() == NumberKind.EXPRESSIONS ? "expressions" : "numbers";
        return " Use each of the missing " + things + " once.";
    }

    private static String rule(SheetRules rules) {
        String lines = "every row, every column and both diagonals "
                + (rules.operation() == Operation.SUM ? "add up to " : "multiply to ");
        String result = rules.operation().result();
        String total = rules.totalShown() ? "the " + result + " that is given" : "the same " + result;
        if (rules.checking()) {
            return "Is it magic? In a magic square " + lines + total + ".";
        }
        if (!rules.isListed()) {
            String task = switch (rules.numbers()) {
                case ALGEBRA -> "Find x, then fill in the blanks";
                case EXPRESSIONS -> "Collect like terms to fill in the blanks,";
                default -> "Fill in the blanks";
            };
            return task + " so that " + lines + total + (rules.totalShown() ? "." : ", which you must find.");
        }
        Progression run = rules.run();
        long last = run.term((long) rules.order() * rules.order());
        String which = run.increment() == 1
                ? Words.format("from %d to %d", run.first(), last)
                : Words.format("%d, %d, %d and so on to %d", run.first(), run.term(2), run.term(3), last);
        return "Use each of the numbers " + which + " exactly once, so that " + lines
                + run.total(rules.order(), Square.magicConstant(rules.order())) + ".";
    }
}
