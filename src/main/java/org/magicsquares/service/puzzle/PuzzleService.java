package org.magicsquares.service.puzzle;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.puzzle.Difficulty;
import org.magicsquares.algorithm.puzzle.Exercise;
import org.magicsquares.algorithm.puzzle.ExerciseMaker;
import org.magicsquares.algorithm.puzzle.Puzzle;
import org.magicsquares.algorithm.puzzle.PuzzleMaker;
import org.magicsquares.algorithm.puzzle.SheetRules;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.sheet.Worksheet;
import org.magicsquares.service.capacity.Admission;
import org.magicsquares.service.capacity.PlannedResult;
import org.magicsquares.service.capacity.PlannedResult.Outlook;
import org.magicsquares.service.capacity.PlannedResult.Seed;
import org.magicsquares.service.capacity.ResultCache;
import org.springframework.stereotype.Service;

/** Makes sheets of puzzles. */
@Service
public class PuzzleService {
    private record SheetKey(
            SheetRequest request, long seed, @Nullable Printing printing) {}

    private record PuzzlesKey(int order, Difficulty difficulty, int count, long seed) {}

    private static final int PUZZLE_OVERHEAD_BYTES = 80;

    private final ResultCache cache;

    PuzzleService(ResultCache cache) {
        this.cache = cache;
    }

    /** @param printing null if the sheet is not for printing */
    public PlannedResult<Worksheet> worksheet(SheetRequest request, @Nullable Printing printing) {
        SheetRules rules = request.rules();
        Seed seed = Seed.of(request.seed());
        String name = "magic-puzzles-" + rules.order() + "-" + Words.id(rules.difficulty()) + "-" + seed.value();
        return new PlannedResult<>(
                name,
                new SheetKey(request, seed.value(), printing),
                seed,
                0,
                Outlook.MAY_BE_REFUSED,
                admission -> Worksheets.sheet(
                        request,
                        seed.value(),
                        rules.isSearched()
                                ? cached(request, seed.value(), admission)
                                : new ExerciseMaker(rules, seed.value(), admission.budget(), null)
                                        .make(request.count())));
    }

    /** These take a search, so they are cached apart from the numbers that fill them and the form that they are sent in. */
    private List<Exercise> cached(SheetRequest request, long seed, Admission admission) {
        SheetRules rules = request.rules();
        List<Puzzle> puzzles = cache.get(
                new PuzzlesKey(rules.order(), rules.difficulty(), request.count(), seed),
                admission,
                () -> new PuzzleMaker(rules.order(), rules.difficulty(), seed, admission.budget())
                        .make(request.count()),
                made -> made.size() * (PUZZLE_OVERHEAD_BYTES + Integer.BYTES * rules.order() * rules.order()));
        return puzzles.stream().map(puzzle -> puzzle.exercise(rules.run())).toList();
    }
}
