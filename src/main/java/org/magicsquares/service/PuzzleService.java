package org.magicsquares.service;

import java.util.Arrays;
import java.util.Objects;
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

    public Answer pdf(Request request, PdfWriter.PaperSize paper) {
        return answer(request, "application/pdf", "pdf", paper.name(), sheet -> {
            try (Slots.Slot slot = slots.take(Slots.Work.DOWNLOAD)) {
                return PdfWriter.write(sheet, paper);
            }
        });
    }

    public Answer json(Request request, Function<Worksheet, byte[]> writer) {
        return answer(request, "application/json", "json", "", writer);
    }

    private Answer answer(
            Request request, String mediaType, String extension, String variant, Function<Worksheet, byte[]> writer) {
        PuzzleMaker.requireExists(request.order(), request.difficulty());
        request.numbers().requireFits((long) request.order() * request.order());
        long seed = Objects.requireNonNullElseGet(request.seed(), Answer::freshSeed);
        Key key = new Key(request.order(), request.difficulty(), request.count(), seed);
        String name = String.join(" ", key.toString(), request.numbers().toString(), extension, variant);
        return new Answer(
                mediaType,
                Words.format("magic-puzzles-%d-%s-%d.%s", key.order(), Words.id(key.difficulty()), seed, extension),
                request.seed() == null ? null : Answer.etag(name),
                seed,
                () -> Answer.Body.of(cache.get(
                        name, byte[].class, () -> writer.apply(sheet(key, request.numbers())), bytes -> bytes.length)));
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
            return new PuzzleMaker(
                            key.order(),
                            key.difficulty(),
                            key.seed(),
                            new Budget(limits.searchNodes(), limits.searchTime()))
                    .make(key.count())
                    .toArray(Puzzle[]::new);
        }
    }
}
