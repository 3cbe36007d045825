package org.magicsquares.service.puzzle;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.puzzle.Difficulty;
import org.magicsquares.algorithm.puzzle.ExerciseMaker;
import org.magicsquares.algorithm.puzzle.NumberKind;
import org.magicsquares.algorithm.puzzle.Puzzle;
import org.magicsquares.algorithm.puzzle.PuzzleMaker;
import org.magicsquares.algorithm.puzzle.SheetRules;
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

    /** How a sheet is to be printed. It refuses words that cannot be. */
    public record Printing(PageSetup page, String instructions, boolean withKey) {
        public Printing {
            Typeface.requirePrintable(page.title(), Option.TITLE);
            Typeface.requirePrintable(instructions, Option.INSTRUCTIONS);
        }

        public void write(Worksheet sheet, OutputStream out) throws IOException {
            out.write(WorksheetPdf.write(sheet, page, instructions, withKey));
        }
    }

    private record SheetKey(
            SheetRules rules,
            int count,
            long seed,
            @Nullable Printing printing) {}

    private record PuzzlesKey(int order, Difficulty difficulty, int count, long seed) {}

    private static final int PUZZLE_OVERHEAD_BYTES = 80;

    private static final String LINES = "every row, every column and both diagonals add up to ";

    private final ResultCache cache;

    PuzzleService(ResultCache cache) {
        this.cache = cache;
    }

    /** @param printing null if the sheet is not for printing */
    public PlannedResult<Worksheet> worksheet(Request request, @Nullable Printing printing) {
        SheetRules rules = request.rules();
        Seed seed = Seed.of(request.seed());
        String grade = Words.id(rules.difficulty());
        String name = "magic-puzzles-" + rules.order() + "-" + grade + "-" + seed.value();
        return new PlannedResult<>(
                name,
                new SheetKey(rules, request.count(), seed.value(), printing),
                seed,
                0,
                admission -> new Worksheet(
                        rules.order(),
                        grade,
                        seed.value(),
                        rules.numbers() == NumberKind.CONSECUTIVE ? rules.run() : null,
                        rules.numbers().notation(),
                        rule(rules),
                        rules.totalShown() && !rules.isListed(),
                        rules.isListed()
                                ? listed(request, seed.value(), admission)
                                : new ExerciseMaker(rules, seed.value(), admission.budget()).make(request.count())));
    }

    /** These take a search, so they are cached apart from the numbers that fill them and the form that they are sent in. */
    private List<Exercise> listed(Request request, long seed, Admission admission) {
        SheetRules rules = request.rules();
        int cells = rules.order() * rules.order();
        Puzzle[] puzzles = cache.get(
                new PuzzlesKey(rules.order(), rules.difficulty(), request.count(), seed),
                admission,
                Puzzle[].class,
                () -> new PuzzleMaker(rules.order(), rules.difficulty(), seed, admission.budget())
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
