package org.magicsquares.format.print;

import com.google.common.collect.Lists;
import java.util.List;
import org.magicsquares.algorithm.figure.Figure;
import org.magicsquares.algorithm.figure.puzzle.FigurePuzzle;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Words;

/**
 * A sheet of puzzles of one figure.
 *
 * @param bank whether each puzzle comes with its missing numbers
 */
public record FigureSheet(Figure figure, long seed, boolean bank, List<FigurePuzzle> puzzles) {

    /** The question, in a child's words. */
    public String rule() {
        String rule = Words.format(
                "Use each of the numbers from 1 to %d exactly once, so that every straight line adds up to the total that is given.",
                figure.size());
        return isOpenTask() ? rule + " There is more than one way." : rule;
    }

    private boolean isOpenTask() {
        return puzzles.get(0).missing().size() == figure.size();
    }

    Section toSection() {
        String legend = isOpenTask()
                ? "One answer is shown for each total. Any other whose lines add to that total is right too."
                : AnswerKey.CLUES_ARE_SHADED;
        Section.Labels labels = new Section.Labels(figure.name(), "this figure", legend, "Total", Bank.MISSING_NUMBERS);
        List<Section.Caption> captions = Lists.transform(puzzles, this::caption);
        return new Section("", "", rule(), seed, labels, captions, new FigureDiagram(figure, puzzles));
    }

    private Section.Caption caption(FigurePuzzle puzzle) {
        String total = Exact.text(puzzle.total());
        List<String> missing = bank ? Lists.transform(puzzle.missing(), Exact::text) : List.of();
        return new Section.Caption("", total, true, missing, "total " + total);
    }
}
