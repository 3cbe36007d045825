package org.magicsquares.service.puzzle;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.puzzle.Difficulty;
import org.magicsquares.algorithm.puzzle.Exercise;
import org.magicsquares.algorithm.puzzle.ExerciseMaker;
import org.magicsquares.algorithm.puzzle.NumberKind;
import org.magicsquares.algorithm.puzzle.Puzzle;
import org.magicsquares.algorithm.puzzle.PuzzleMaker;
import org.magicsquares.algorithm.puzzle.SheetRules;
import org.magicsquares.algorithm.puzzle.Variety;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.Dice;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Progression;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.print.PageSetup;
import org.magicsquares.format.print.Typeface;
import org.magicsquares.format.print.Worksheet;
import org.magicsquares.format.print.WorksheetPdf;
import org.magicsquares.service.capacity.Admission;
import org.magicsquares.service.capacity.MagicProperties;
import org.magicsquares.service.capacity.PlannedResult;
import org.magicsquares.service.capacity.PlannedResult.Outlook;
import org.magicsquares.service.capacity.PlannedResult.Seed;
import org.magicsquares.service.capacity.ResultCache;
import org.springframework.stereotype.Service;

/** Makes sheets of puzzles. */
@Service
public class PuzzleService {
    /**
     * A sheet, or a section of a book.
     *
     * @param seed null to have one picked
     * @param bank whether each puzzle comes with its missing numbers
     * @param title a section's own, and {@code instructions} likewise; empty for none
     */
    public record Request(
            SheetRules rules, int count, @Nullable Long seed, boolean bank, String title, String instructions) {}

    public record Book(long seed, List<Worksheet> sections) {}

    /** How a sheet is to be printed. It refuses words that cannot be. */
    public record Printing(PageSetup page, String instructions, boolean withKey) {
        public static Printing of(PageSetup page, @Nullable String instructions, @Nullable Boolean withKey) {
            Printing printing = new Printing(page, Typeface.tidy(instructions), !Boolean.FALSE.equals(withKey));
            requirePrintable(page.title(), printing.instructions);
            return printing;
        }

        private static void requirePrintable(String title, String instructions) {
            Typeface.requirePrintable(title, Option.TITLE);
            Typeface.requirePrintable(instructions, Option.INSTRUCTIONS);
        }

        /** This, unless some section's own words cannot be printed. */
        public Printing requiring(List<Request> sections) {
            sections.forEach(section -> requirePrintable(section.title(), section.instructions()));
            return this;
        }

        public void write(List<Worksheet> sections, OutputStream out) throws IOException {
            out.write(WorksheetPdf.write(sections, page, instructions, withKey));
        }
    }

    private record SheetKey(
            Request request, long seed, @Nullable Printing printing) {}

    private record PuzzlesKey(int order, Difficulty difficulty, int count, long seed) {}

    private static final int PUZZLE_OVERHEAD_BYTES = 80;

    private static final String LINES = "every row, every column and both diagonals add up to ";

    private final ResultCache cache;

    private final MagicProperties limits;

    PuzzleService(ResultCache cache, MagicProperties limits) {
        this.cache = cache;
        this.limits = limits;
    }

    /** @param printing null if the sheet is not for printing */
    public PlannedResult<Worksheet> worksheet(Request request, @Nullable Printing printing) {
        SheetRules rules = request.rules();
        Seed seed = Seed.of(request.seed());
        String name = "magic-puzzles-" + rules.order() + "-" + Words.id(rules.difficulty()) + "-" + seed.value();
        return new PlannedResult<>(
                name,
                new SheetKey(request, seed.value(), printing),
                seed,
                0,
                Outlook.MAY_BE_REFUSED,
                admission -> sheet(
                        request,
                        seed.value(),
                        rules.isSearched()
                                ? cached(request, seed.value(), admission)
                                : new ExerciseMaker(rules, seed.value(), admission.budget(), null)
                                        .make(request.count())));
    }

    /** No two of its puzzles share an answer, unless their order and numbers allow too few. */
    public Book book(List<Request> sections, @Nullable Long askedSeed, Admission admission) {
        long puzzles = sections.stream().mapToLong(Request::count).sum();
        if (sections.size() > limits.maxBookSections() || puzzles > limits.maxBookPuzzles()) {
            throw new Refusal(
                    Refusal.Kind.TOO_MANY_CELLS,
                    "A book holds at most %d puzzles in %d sections, and this one has %,d in %,d.",
                    limits.maxBookPuzzles(),
                    limits.maxBookSections(),
                    puzzles,
                    sections.size());
        }
        long seed = Seed.of(askedSeed).value();
        Dice seeds = new Dice(seed);
        Budget budget = admission.budget();
        Variety variety = new Variety();
        List<Worksheet> sheets = new ArrayList<>();
        for (Request section : sections) {
            try {
                sheets.add(sheet(
                        section,
                        seed,
                        make(section, Objects.requireNonNullElse(section.seed(), seeds.nextLong()), budget, variety)));
            } catch (Refusal refusal) {
                throw refusal.within("Section " + (sheets.size() + 1));
            }
        }
        return new Book(seed, sheets);
    }

    private static List<Exercise> make(Request section, long seed, Budget budget, Variety variety) {
        SheetRules rules = section.rules();
        return rules.isSearched()
                ? new PuzzleMaker(rules.order(), rules.difficulty(), seed, budget)
                        .make(section.count(), variety, rules.run()).stream()
                                .map(puzzle -> puzzle.exercise(rules.run()))
                                .toList()
                : new ExerciseMaker(rules, seed, budget, variety).make(section.count());
    }

    private static Worksheet sheet(Request request, long seed, List<Exercise> puzzles) {
        SheetRules rules = request.rules();
        return new Worksheet(
                rules.order(),
                Words.id(rules.difficulty()),
                seed,
                rules.numbers() == NumberKind.CONSECUTIVE ? rules.run() : null,
                rules.notation(),
                rule(rules),
                rules.totalShown(),
                request.bank(),
                request.title(),
                request.instructions(),
                puzzles);
    }

    /** These take a search, so they are cached apart from the numbers that fill them and the form that they are sent in. */
    private List<Exercise> cached(Request request, long seed, Admission admission) {
        SheetRules rules = request.rules();
        List<Puzzle> puzzles = cache.get(
                new PuzzlesKey(rules.order(), rules.difficulty(), request.count(), seed),
                admission,
                () -> new PuzzleMaker(rules.order(), rules.difficulty(), seed, admission.budget())
                        .make(request.count()),
                made -> made.size() * (PUZZLE_OVERHEAD_BYTES + Integer.BYTES * rules.order() * rules.order()));
        return puzzles.stream().map(puzzle -> puzzle.exercise(rules.run())).toList();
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
