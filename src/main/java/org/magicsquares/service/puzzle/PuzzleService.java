package org.magicsquares.service.puzzle;

import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.puzzle.Difficulty;
import org.magicsquares.algorithm.puzzle.Puzzle;
import org.magicsquares.algorithm.puzzle.PuzzleMaker;
import org.magicsquares.algorithm.solve.Budget;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Progression;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.write.PdfWriter;
import org.magicsquares.format.write.Worksheet;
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
            int order,
            Difficulty difficulty,
            int count,
            @Nullable Long seed,
            Progression numbers) {}

    private static final int PUZZLE_OVERHEAD_BYTES = 80;
    /** More hard puzzles than have this many cells in all are unlikely to be quick. */
    private static final int MOST_QUICK_HARD_CELLS = 200;

    private final ResultCache cache;

    PuzzleService(ResultCache cache) {
        this.cache = cache;
    }

    public PlannedResult<Worksheet> worksheet(Request request) {
        return plan(request, "worksheet", (sheet, admission) -> sheet);
    }

    public PlannedResult<byte[]> pdf(Request request, PdfWriter.PaperSize paper) {
        return plan(request, paper.name(), (sheet, admission) -> {
            admission.compute(false);
            return PdfWriter.write(sheet, paper);
        });
    }

    private <T> PlannedResult<T> plan(Request request, String variant, BiFunction<Worksheet, Admission, T> finish) {
        PuzzleMaker.requireExists(request.order(), request.difficulty());
        Progression numbers = request.numbers();
        numbers.requireFits((long) request.order() * request.order());
        Seed seed = Seed.of(request.seed());
        String grade = Words.id(request.difficulty());
        String name = "magic-puzzles-" + request.order() + "-" + grade + "-" + seed.value();
        String cellsKey = name + " " + request.count();
        String key = cellsKey + " " + numbers.first() + "," + numbers.increment() + " " + variant;
        return new PlannedResult<>(name, key, seed, 0, admission -> {
            Puzzle[] puzzles = cache.get(
                    cellsKey,
                    admission,
                    Puzzle[].class,
                    () -> dig(request, seed.value(), admission),
                    made -> made.length * (PUZZLE_OVERHEAD_BYTES + Integer.BYTES * request.order() * request.order()));
            List<Worksheet.Entry> entries = Stream.of(puzzles)
                    .map(puzzle ->
                            new Worksheet.Entry(puzzle.clues(numbers), Grid.of(numbers.applyTo(puzzle.solution()))))
                    .toList();
            return finish.apply(new Worksheet(request.order(), grade, seed.value(), numbers, entries), admission);
        });
    }

    private static Puzzle[] dig(Request request, long seed, Admission admission) {
        int cells = request.count() * request.order() * request.order();
        Budget budget = admission.budget(request.difficulty() == Difficulty.HARD && cells > MOST_QUICK_HARD_CELLS);
        return new PuzzleMaker(request.order(), request.difficulty(), seed, budget)
                .make(request.count())
                .toArray(Puzzle[]::new);
    }
}
