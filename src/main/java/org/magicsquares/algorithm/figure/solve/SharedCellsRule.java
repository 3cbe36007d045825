package org.magicsquares.algorithm.figure.solve;

import com.google.common.collect.Range;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.figure.Figure;
import org.magicsquares.algorithm.solve.constraint.Contradiction;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Words;

/**
 * Adding up all the lines counts the shared cells more often than the rest. In a triangle of 1 to 6 the corners count twice:
 *
 * <pre>3 × total = 21 + corners</pre>
 *
 * The corners add to between 6 and 15, so the total is from 9 to 12. Read the other way, a known total gives the corners'
 * sum. A star has no cell that counts more often than another, so its numbers alone fix its total.
 *
 * <p>The rule speaks once while the total is open, and once when it is known.
 */
final class SharedCellsRule implements FigureRule {

    private final Figure figure;
    private final List<Integer> shared;
    private final int lineCount;

    /** How often adding up the lines counts every cell, and {@code extraTimes} how much more often a shared one. */
    private final int times;

    private final int extraTimes;

    private boolean hasBoundedTotal;
    private boolean hasUsedTotal;

    SharedCellsRule(Figure figure) {
        this.figure = figure;
        this.shared = figure.sharedCells();
        this.lineCount = figure.lines().size();
        this.times = figure.fewestLinesThroughACell();
        this.extraTimes = shared.isEmpty() ? 0 : figure.linesThrough(shared.get(0)) - times;
    }

    @Override
    public Optional<FigureStep> apply(Filling filling) throws Contradiction {
        BigFraction total = filling.total();
        if (total == null && !hasBoundedTotal) {
            hasBoundedTotal = true;
            return Optional.of(boundTotal(filling));
        }
        if (total != null && !hasUsedTotal) {
            hasUsedTotal = true;
            return useTotal(filling, total);
        }
        return Optional.empty();
    }

    private FigureStep boundTotal(Filling filling) throws Contradiction {
        Range<BigFraction> allLines = sumOfAllLines(filling);
        BigFraction least = allLines.lowerEndpoint().divide(lineCount);
        BigFraction most = allLines.upperEndpoint().divide(lineCount);
        String reasoning = counting(filling) + bounding(filling);
        if (filling.hasOnlyIntegers()) {
            least = Exact.floor(least.negate()).negate();
            most = Exact.floor(most);
        }
        if (least.compareTo(most) > 0) {
            throw new Contradiction(
                    "%s That cannot be shared equally among %d lines of whole numbers.", reasoning, lineCount);
        }
        if (least.equals(most)) {
            filling.learnTotal(least);
            return step(Words.format("%s So each line adds to %s.", reasoning, least), Map.of());
        }
        return step(Words.format("%s So the total can only be from %s to %s.", reasoning, least, most), Map.of());
    }

    private Optional<FigureStep> useTotal(Filling filling, BigFraction total) throws Contradiction {
        BigFraction allLines = total.multiply(lineCount);
        String fromTotal = Words.format("%d lines of %s make %s", lineCount, total, allLines);
        if (!sumOfAllLines(filling).contains(allLines)) {
            throw new Contradiction("%s But %s.", counting(filling) + bounding(filling), fromTotal);
        }
        List<Integer> blanks = filling.blanksAmong(shared);
        if (blanks.isEmpty()) {
            return Optional.empty();
        }
        BigFraction sum = allLines.subtract(sumOfEveryCell(filling)).divide(extraTimes);
        String reasoning = Words.format("%s The %s.", counting(filling), fromTotal);
        if (shared.size() > 1) {
            filling.learn(new Filling.Group("the group of shared " + Figure.inWords(shared), shared, sum, List.of()));
            return Optional.of(
                    step(Words.format("%s So %s add to %s.", reasoning, Figure.inWords(shared), sum), Map.of()));
        }
        int cell = shared.get(0);
        return Optional.of(step(filling.writeForced(cell, sum, reasoning), Map.of(cell, sum)));
    }

    /** What every cell gives to the sum of all the lines, before the shared cells are counted again. */
    private BigFraction sumOfEveryCell(Filling filling) {
        return Exact.sum(filling.numbers()).multiply(times);
    }

    /** From the smallest numbers that are left in their blanks, to the largest. */
    private Range<BigFraction> sumOfShared(Filling filling) {
        int blanks = filling.blanksAmong(shared).size();
        List<BigFraction> unused = filling.unused();
        BigFraction given = filling.sumSoFar(shared);
        return Range.closed(
                given.add(Exact.sum(unused.subList(0, blanks))),
                given.add(Exact.sum(unused.subList(unused.size() - blanks, unused.size()))));
    }

    private Range<BigFraction> sumOfAllLines(Filling filling) {
        Range<BigFraction> ofShared = sumOfShared(filling);
        return Range.closed(
                sumOfEveryCell(filling).add(ofShared.lowerEndpoint().multiply(extraTimes)),
                sumOfEveryCell(filling).add(ofShared.upperEndpoint().multiply(extraTimes)));
    }

    private String counting(Filling filling) {
        String everyCell = Words.format(
                "Add up %s lines. That counts every number %s, which makes %s.",
                lineCount == 2 ? "both" : "all " + lineCount, timesInWords(times), sumOfEveryCell(filling));
        if (shared.isEmpty()) {
            return everyCell;
        }
        return Words.format(
                "%s It counts the shared %s %s more.", everyCell, Figure.inWords(shared), timesInWords(extraTimes));
    }

    /** Empty if no cell is shared, as {@link #counting} has then said it all. */
    private String bounding(Filling filling) {
        if (shared.isEmpty()) {
            return "";
        }
        return Words.format(
                " %s %s, so the lines together add to %s.",
                shared.size() == 1 ? "That cell is" : "Those cells add to",
                inWords(sumOfShared(filling)),
                inWords(sumOfAllLines(filling)));
    }

    private static String inWords(Range<BigFraction> range) {
        return range.lowerEndpoint().equals(range.upperEndpoint())
                ? Exact.text(range.lowerEndpoint())
                : Words.format("at least %s and at most %s", range.lowerEndpoint(), range.upperEndpoint());
    }

    private static String timesInWords(int count) {
        return switch (count) {
            case 1 -> "once";
            case 2 -> "twice";
            default -> count + " times";
        };
    }

    private FigureStep step(String text, Map<Integer, BigFraction> written) {
        return new FigureStep(
                "shared-cells",
                text,
                written,
                IntStream.range(0, figure.lines().size()).boxed().toList());
    }
}
