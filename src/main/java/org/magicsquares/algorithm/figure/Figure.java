package org.magicsquares.algorithm.figure;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;

/**
 * Some cells, and the straight lines through them. It is magic when all its lines have one total, and no number is used twice.
 * Cells and lines are counted from 0 here, and from 1 in whatever a user reads.
 *
 * @param cells where each cell is drawn
 * @param lines the cells of each line, from one end to the other
 * @param fewestClues with fewer clues than this, and its total, no puzzle has just one answer
 * @param easyClues from this many clues up, a puzzle can be finished by filling the last blank of one line after another
 */
public record Figure(
        String id, String name, List<Point> cells, List<List<Integer>> lines, int fewestClues, int easyClues) {

    /** From the top left. Both axes have one scale, on which the figure's longer side is 1. */
    public record Point(double x, double y) {

        public double distanceTo(Point other) {
            return Math.hypot(x - other.x, y - other.y);
        }
    }

    public int size() {
        return cells.size();
    }

    /** 1 to its count of cells. */
    public List<BigFraction> normalNumbers() {
        return IntStream.rangeClosed(1, size()).mapToObj(Exact::of).toList();
    }

    /** How many lines pass through a cell. */
    public int linesThrough(int cell) {
        return (int) lines.stream().filter(line -> line.contains(cell)).count();
    }

    /** How many lines pass through even the least used cell. */
    public int fewestLinesThroughACell() {
        return IntStream.range(0, size()).map(this::linesThrough).min().orElseThrow();
    }

    /** The cells that are in more lines than the rest, such as a triangle's corners. A star has none. */
    public List<Integer> sharedCells() {
        int fewest = fewestLinesThroughACell();
        return IntStream.range(0, size())
                .filter(cell -> linesThrough(cell) > fewest)
                .boxed()
                .toList();
    }

    /** "cell 3", or "cells 1, 3 and 5". */
    public static String inWords(List<Integer> cells) {
        return (cells.size() == 1 ? "cell " : "cells ") + Words.join(Lists.transform(cells, cell -> cell + 1), "and");
    }

    /** "the line of cells 1, 2 and 3". */
    public String lineInWords(int line) {
        return "the line of " + inWords(lines.get(line));
    }

    /** Refuses a list that has not one entry for each cell. */
    public void requireOneForEachCell(int entries, String listName) {
        if (entries != size()) {
            throw new Refusal(
                    Refusal.Kind.WRONG_NUMBER_COUNT,
                    "The figure %s has %d cells, but %s has %,d. Give one entry for each cell.",
                    id,
                    size(),
                    listName,
                    entries);
        }
    }
}
