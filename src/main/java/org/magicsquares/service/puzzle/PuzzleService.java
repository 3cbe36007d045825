package org.magicsquares.service.puzzle;

import java.util.Arrays;
import java.util.function.Function;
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
import org.magicsquares.service.capacity.MagicProperties;
import org.magicsquares.service.capacity.PlannedResult;
import org.magicsquares.service.capacity.PlannedResult.Seed;
import org.magicsquares.service.capacity.ResultCache;
import org.magicsquares.service.capacity.Slots;
import org.springframework.stereotype.Service;

/** Makes sheets of puzzles. */
@Service
public class PuzzleService {

    /** Everything that decides which cells a sheet shows. */
    private record Key(int order, Difficulty difficulty, int count, long seed) {}

    /** @param seed null to have one picked */
    public record Request(
            int order,
            Difficulty difficulty,
            int count,
            @Nullable Long seed,
            Progression numbers) {}

    private static final int PUZZLE_OVERHEAD_BYTES = 80;

    private final MagicProperties limits;
    private final ResultCache cache;
    private final Slots slots;

    PuzzleService(MagicProperties limits, ResultCache cache, Slots slots) {
        this.limits = limits;
        this.cache = cache;
        this.slots = slots;
    }

    public PlannedResult<Worksheet> worksheet(Request request) {
        return plan(request, "worksheet", sheet -> sheet);
    }

    public PlannedResult<byte[]> pdf(Request request, PdfWriter.PaperSize paper) {
        return plan(request, paper.name(), sheet -> {
            try (Slots.Slot slot = slots.take(Slots.Work.DOWNLOAD)) {
                return PdfWriter.write(sheet, paper);
            }
        });
    }

    private <T> PlannedResult<T> plan(Request request, String variant, Function<Worksheet, T> finish) {
        PuzzleMaker.requireExists(request.order(), request.difficulty());
        request.numbers().requireFits((long) request.order() * request.order());
        Seed seed = Seed.of(request.seed());
        Key key = new Key(request.order(), request.difficulty(), request.count(), seed.value());
        String name = Words.format("magic-puzzles-%d-%s-%d", key.order(), Words.id(key.difficulty()), key.seed());
        return new PlannedResult<>(
                name,
                key + " " + request.numbers() + " " + variant,
                seed,
                0,
                () -> finish.apply(sheet(key, request.numbers())));
    }

    private Worksheet sheet(Key key, Progression numbers) {
        Puzzle[] puzzles = cache.get(
                key,
                Puzzle[].class,
                () -> dig(key),
                made -> made.length * (PUZZLE_OVERHEAD_BYTES + Integer.BYTES * key.order() * key.order()));
        return new Worksheet(
                key.order(),
                Words.id(key.difficulty()),
                key.seed(),
                numbers,
                Arrays.stream(puzzles)
                        .map(puzzle ->
                                new Worksheet.Entry(puzzle.clues(numbers), Grid.of(numbers.applyTo(puzzle.solution()))))
                        .toList());
    }

    private Puzzle[] dig(Key key) {
        try (Slots.Slot slot = slots.take(Slots.Work.SEARCH)) {
            Budget budget = new Budget(limits.searchNodes(), limits.searchTime());
            return new PuzzleMaker(key.order(), key.difficulty(), key.seed(), budget)
                    .make(key.count())
                    .toArray(Puzzle[]::new);
        }
    }
}
