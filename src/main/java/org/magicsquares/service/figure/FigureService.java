package org.magicsquares.service.figure;

import java.util.List;
import java.util.Objects;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.figure.Figure;
import org.magicsquares.algorithm.figure.FigureVerdict;
import org.magicsquares.algorithm.figure.FigureVerifier;
import org.magicsquares.algorithm.figure.Figures;
import org.magicsquares.algorithm.figure.puzzle.FigurePuzzleMaker;
import org.magicsquares.algorithm.figure.solve.FigureOutcome;
import org.magicsquares.algorithm.figure.solve.FigureProblem;
import org.magicsquares.algorithm.figure.solve.FigureSolver;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.format.print.FigureSheet;
import org.magicsquares.service.capacity.Admission;
import org.magicsquares.service.capacity.PlannedResult;
import org.magicsquares.service.capacity.PlannedResult.Outlook;
import org.magicsquares.service.capacity.PlannedResult.Seed;
import org.magicsquares.service.puzzle.Printing;
import org.springframework.stereotype.Service;

/** Lists, checks and solves figures, and makes sheets of puzzles from them. */
@Service
public class FigureService {

    /**
     * @param cells null if every cell is blank
     * @param numbers null for 1 to the count of cells
     * @param sum null if any total will do
     */
    public record SolveRequest(
            @Nullable List<@Nullable BigFraction> cells,
            @Nullable ListedNumbers numbers,
            @Nullable BigFraction sum,
            int limit) {}

    /** @param clues null for as many as make the puzzles easy */
    public record SheetOrder(
            int count, @Nullable Long seed, @Nullable Integer clues, boolean bank) {}

    private record CatalogueKey() {}

    private record SheetKey(
            String id,
            int clues,
            int count,
            long seed,
            boolean bank,
            @Nullable Printing printing) {}

    /** What a solution takes while it is held, for each of its cells. */
    private static final int BYTES_PER_CELL = 16;

    public PlannedResult<List<Figure>> catalogue() {
        return new PlannedResult<>("figures", new CatalogueKey(), null, 0, Outlook.SURE, admission -> Figures.ALL);
    }

    /** Refuses an unknown id. */
    public Figure named(String id) {
        return Figures.named(id);
    }

    public FigureVerdict verify(Figure figure, List<@Nullable BigFraction> cells, Admission admission) {
        List<BigFraction> numbers = cells.stream().filter(Objects::nonNull).toList();
        admission.work(Exact.costOfLength(numbers, BigFraction.ONE));
        return FigureVerifier.verify(figure, cells);
    }

    public FigureOutcome solve(Figure figure, SolveRequest request, Admission admission) {
        FigureProblem empty = FigureProblem.empty(figure);
        FigureProblem problem = new FigureProblem(
                figure,
                Objects.requireNonNullElse(request.cells(), empty.clues()),
                request.numbers() == null ? empty.numbers() : request.numbers().forCells(figure.size()),
                request.sum());
        FigureOutcome outcome = FigureSolver.solve(problem, request.limit(), admission.budget());
        long cellsToSend = (long) outcome.allSolutions().size() * figure.size();
        admission.result(cellsToSend * BYTES_PER_CELL);
        admission.work(cellsToSend);
        return outcome;
    }

    /** @param printing null if the sheet is not for printing */
    public PlannedResult<FigureSheet> sheet(Figure figure, SheetOrder order, @Nullable Printing printing) {
        Seed seed = Seed.of(order.seed());
        int clues = Objects.requireNonNullElse(order.clues(), figure.easyClues());
        return new PlannedResult<>(
                "magic-" + figure.id() + "-" + seed.value(),
                new SheetKey(figure.id(), clues, order.count(), seed.value(), order.bank(), printing),
                seed,
                0,
                Outlook.MAY_BE_REFUSED,
                admission -> new FigureSheet(
                        figure,
                        seed.value(),
                        order.bank(),
                        FigurePuzzleMaker.make(figure, clues, order.count(), seed.value(), admission.budget())));
    }
}
