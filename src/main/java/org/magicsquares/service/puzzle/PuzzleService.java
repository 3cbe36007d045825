package org.magicsquares.service.puzzle;

import com.google.common.base.Joiner;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.puzzle.Difficulty;
import org.magicsquares.algorithm.puzzle.ExerciseMaker;
import org.magicsquares.algorithm.puzzle.NumberKind;
import org.magicsquares.algorithm.puzzle.Puzzle;
import org.magicsquares.algorithm.puzzle.PuzzleMaker;
import org.magicsquares.algorithm.puzzle.SheetRules;
import org.magicsquares.algorithm.solve.Budget;
import org.magicsquares.algorithm.square.Exercise;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Progression;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.print.PageSetup;
import org.magicsquares.format.print.Typeface;
import org.magicsquares.format.print.Worksheet;
import org.magicsquares.format.print.WorksheetPdf;
import org.magicsquares.service.capacity.Admission;
import org.magicsquares.service.capacity.PlannedResult;
import org.magicsquares.service.capacity.PlannedResult.Seed;
import org.magicsquares.service.capacity.ResultCache;
import org.springframework.stereotype.Service;

/** Makes sheets of puzzles. */
@Service
public class PuzzleService {
    /** @param seed null to have one picked */
    public record Request(
            SheetRules rules, int count, @Nullable Long seed) {}

    private static final int PUZZLE_OVERHEAD_BYTES = 80;
    /** More hard puzzles than have this many cells in all are unlikely to be quick. */
    private static final int MOST_QUICK_HARD_CELLS = 200;

    private static final String LINES = "every row, every column and both diagonals add up to ";

    private final ResultCache cache;

    PuzzleService(ResultCache cache) {
        this.cache = cache;
    }

    public PlannedResult<Worksheet> worksheet(Request request) {
        return plan(request, "worksheet", (sheet, admission) -> sheet);
    }

    public PlannedResult<byte[]> pdf(Request request, PageSetup page, String instructions, boolean withKey) {
        Typeface.requirePrintable(page.title(), Option.TITLE);
        Typeface.requirePrintable(instructions, Option.INSTRUCTIONS);
        return plan(request, withKey + " " + page.key() + "\n" + instructions, (sheet, admission) -> {
            admission.compute(false);
            return WorksheetPdf.write(sheet, page, instructions, withKey);
        });
    }

    private <T> PlannedResult<T> plan(Request request, String variant, BiFunction<Worksheet, Admission, T> finish) {
        SheetRules rules = request.rules();
        Seed seed = Seed.of(request.seed());
        String grade = Words.id(rules.difficulty());
        String name = "magic-puzzles-" + rules.order() + "-" + grade + "-" + seed.value();
        String key = Joiner.on(' ')
                .useForNull("-")
                .join(
                        name,
                        request.count(),
                        rules.numbers().name(),
                        rules.run().first(),
                        rules.run().increment(),
                        rules.max(),
                        rules.totalShown(),
                        rules.checking(),
                        variant);
        return new PlannedResult<>(name, key, seed, 0, admission -> {
            List<Exercise> puzzles = rules.isListed()
                    ? listed(name, request, seed.value(), admission)
                    : new ExerciseMaker(rules, seed.value()).make(request.count());
            boolean consecutive = rules.numbers() == NumberKind.CONSECUTIVE;
            return finish.apply(
                    new Worksheet(
                            rules.order(),
                            grade,
                            seed.value(),
                            consecutive ? rules.run() : null,
                            rules.numbers().notation(),
                            rule(rules),
                            rules.totalShown() && !rules.isListed(),
                            puzzles),
                    admission);
        });
    }

    /** These take a search, so they are cached apart from the numbers that fill them and the form that they are sent in. */
    private List<Exercise> listed(String name, Request request, long seed, Admission admission) {
        SheetRules rules = request.rules();
        int cells = rules.order() * rules.order();
        Budget budget = admission.budget(
                rules.difficulty() == Difficulty.HARD && request.count() * cells > MOST_QUICK_HARD_CELLS);
        Puzzle[] puzzles = cache.get(
                name + " " + request.count(),
                admission,
                Puzzle[].class,
                () -> new PuzzleMaker(rules.order(), rules.difficulty(), seed, budget)
                        .make(request.count())
                        .toArray(Puzzle[]::new),
                made -> made.length * (PUZZLE_OVERHEAD_BYTES + Integer.BYTES * cells));
        return Stream.of(puzzles)
                .map(puzzle -> new Exercise(
                        puzzle.clues(rules.run()), Grid.of(rules.run().applyTo(puzzle.solution()))))
                .toList();
    }

    private static String rule(SheetRules rules) {
        String total = rules.totalShown() ? "the total that is given" : "the same total";
        if (rules.checking()) {
            return "Is it magic? In a magic square " + LINES + total + ".";
        }
        if (!rules.isListed()) {
            return (rules.numbers() == NumberKind.ALGEBRA ? "Find x, then fill" : "Fill") + " in the blanks so that "
                    + LINES + total + (rules.totalShown() ? "." : ", which you must find.");
        }
        Progression run = rules.run();
        long last = run.term((long) rules.order() * rules.order());
        String which = run.increment() == 1
                ? Words.format("from %d to %d", run.first(), last)
                : Words.format("%d, %d, %d and so on to %d", run.first(), run.term(2), run.term(3), last);
        return "Use each of the numbers " + which + " exactly once, so that " + LINES
                + run.total(rules.order(), Square.magicConstant(rules.order())) + ".";
    }
}
