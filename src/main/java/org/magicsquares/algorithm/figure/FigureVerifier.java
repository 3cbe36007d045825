package org.magicsquares.algorithm.figure;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;

/** Checks a filled figure by adding up its lines. It knows nothing of how figures are solved. */
public final class FigureVerifier {

    private final Figure figure;
    private final List<BigFraction> cells;
    private final List<BigFraction> sums;
    private final boolean normal;

    private FigureVerifier(Figure figure, List<BigFraction> cells) {
        this.figure = figure;
        this.cells = cells;
        this.sums = figure.lines().stream()
                .map(line -> Exact.sum(Lists.transform(line, cells::get)))
                .toList();
        this.normal = cells.containsAll(figure.normalNumbers());
    }

    /** @param cells one for each cell of the figure. A blank is refused */
    public static FigureVerdict verify(Figure figure, List<? extends @Nullable BigFraction> cells) {

        List<Integer> blanks = cellsHolding(cells, null);
        if (!blanks.isEmpty()) {
            throw new Refusal(
                    Refusal.Kind.BLANK_CELLS,
                    "There is no number in %s. Fill every cell, or ask for the figure to be solved.",
                    Figure.inWords(blanks));
        }
        return new FigureVerifier(
                        figure,
                        cells.stream().<BigFraction>map(Objects::requireNonNull).toList())
                .verdict();
    }

    private FigureVerdict verdict() {
        BigFraction total = Set.copyOf(sums).size() == 1 ? sums.get(0) : null;
        List<String> repeats = repeats();
        boolean magic = total != null && repeats.isEmpty();
        List<String> sentences = new ArrayList<>();
        sentences.add(magic ? "Magic." : "Not magic.");
        sentences.addAll(total == null ? failingLines() : List.of(Words.format("Every line adds to %s.", total)));
        sentences.addAll(repeats);
        if (!normal && repeats.isEmpty()) {
            sentences.add(Words.format("The numbers all differ, but they are not 1 to %d.", figure.size()));
        }
        return new FigureVerdict(magic, normal, total, sums, String.join(" ", sentences));
    }

    /** With no total to hold them to, no line is more at fault than another, so each is named. */
    private List<String> failingLines() {
        BigFraction forced = forcedTotal();
        BigFraction expected = forced != null ? forced : totalOfMostLines();
        List<String> sentences = new ArrayList<>();
        if (forced != null) {
            sentences.add(Words.format("With the numbers 1 to %d, every line must add to %s.", figure.size(), forced));
        } else if (expected != null) {
            int agreeing = Collections.frequency(sums, expected);
            sentences.add(Words.format("Of the %d lines, %d add to %s.", sums.size(), agreeing, expected));
        } else {
            sentences.add("The lines have different totals.");
        }
        for (int line = 0; line < sums.size(); line++) {
            if (!sums.get(line).equals(expected)) {
                sentences.add(
                        Words.format("%s adds to %s.", Words.capitalised(figure.lineInWords(line)), sums.get(line)));
            }
        }
        return sentences;
    }

    /** Where every cell is in equally many lines, the mean of the sums is the same however the numbers are placed. */
    private @Nullable BigFraction forcedTotal() {
        return normal && figure.sharedCells().isEmpty() ? Exact.sum(sums).divide(sums.size()) : null;
    }

    private @Nullable BigFraction totalOfMostLines() {
        return sums.stream()
                .filter(sum -> 2 * Collections.frequency(sums, sum) > sums.size())
                .findFirst()
                .orElse(null);
    }

    private List<String> repeats() {
        return cells.stream()
                .distinct()
                .filter(number -> Collections.frequency(cells, number) > 1)
                .map(number -> Words.format(
                        "The number %s is used more than once, in %s.",
                        number, Figure.inWords(cellsHolding(cells, number))))
                .toList();
    }

    private static List<Integer> cellsHolding(
            List<? extends @Nullable BigFraction> cells, @Nullable BigFraction number) {
        return IntStream.range(0, cells.size())
                .filter(cell -> Objects.equals(cells.get(cell), number))
                .boxed()
                .toList();
    }
}
