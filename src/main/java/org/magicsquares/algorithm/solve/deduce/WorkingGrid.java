package org.magicsquares.algorithm.solve.deduce;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.solve.constraint.Contradiction;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Line;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Position;
import org.magicsquares.algorithm.square.Step;
import org.magicsquares.algorithm.square.Words;

/** A grid as a pupil keeps it: what is written, each line's sum so far, the unused numbers, and the steps taken. */
final class WorkingGrid {
    private final int n;
    private final List<Line> lines;
    private final int[][] blanks;
    private final BigFraction[] sums;
    private final @Nullable BigFraction[] cells;
    private final List<BigFraction> list;
    private final String listName;
    private final Map<BigFraction, Integer> unused = new LinkedHashMap<>();
    private final List<Step> steps = new ArrayList<>();
    private final Notation notation;

    private @Nullable BigFraction total;

    WorkingGrid(Grid clues, List<BigFraction> list, String listName, @Nullable BigFraction total, Notation notation) {
        this.n = clues.order();
        this.lines = Line.all(n);
        this.blanks = lines.stream().map(line -> line.cells(n)).toArray(int[][]::new);
        this.sums = Collections.nCopies(lines.size(), BigFraction.ZERO).toArray(BigFraction[]::new);
        this.cells = new BigFraction[n * n];
        this.list = list;
        this.listName = listName;
        this.notation = notation;
        this.total = total;
        list.forEach(number -> unused.merge(number, 1, Integer::sum));
    }

    int order() {
        return n;
    }

    int lines() {
        return sums.length;
    }

    int[] blanks(int line) {
        return blanks[line];
    }

    BigFraction sum(int line) {
        return sums[line];
    }

    @Nullable
    BigFraction at(int cell) {
        return cells[cell];
    }

    @Nullable
    BigFraction total() {
        return total;
    }

    List<BigFraction> list() {
        return list;
    }

    String listName() {
        return listName;
    }

    List<Step> steps() {
        return steps;
    }

    String name(int line) {
        return lines.get(line).inWords();
    }

    /** The line's name at the start of a sentence. */
    String subject(int line) {
        return Words.capitalised(name(line));
    }

    String place(int cell) {
        return Position.of(cell, n).inWords();
    }

    String text(BigFraction value) {
        return notation.text(value);
    }

    /** The unused numbers that make this sum with another unused one. */
    Set<BigFraction> pairedTo(BigFraction sum) {
        Set<BigFraction> paired = new HashSet<>();
        for (BigFraction number : unused.keySet()) {
            BigFraction partner = Exact.minus(sum, number);
            if (unused.getOrDefault(partner, 0) > (partner.equals(number) ? 1 : 0)) {
                paired.add(number);
            }
        }
        return paired;
    }

    /** Takes a step that finds the total, which ends the sentence. Like {@link #write}, it returns true. */
    boolean setTotal(BigFraction value, String rule, String opening) {
        total = value;
        return steps.add(new Step(rule, opening + text(value) + ".", List.of()));
    }

    /** Takes a step that fills a cell. */
    boolean write(int cell, BigFraction value, String rule, String why) throws Contradiction {
        enter(cell, value, "The sums force %s in %s, but that is");
        String text = why + " Write " + text(value) + " in " + place(cell) + ".";
        return steps.add(new Step(rule, text, List.of(new Step.Cell(Position.of(cell, n), value))));
    }

    void enter(Grid clues) throws Contradiction {
        for (int cell = 0; cell < cells.length; cell++) {
            if (!clues.isBlank(cell)) {
                enter(cell, clues.number(cell), "The %s in %s is");
            }
        }
    }

    private void enter(int cell, BigFraction value, String objection) throws Contradiction {
        if (!list.isEmpty() && !unused.containsKey(value)) {
            String fault = list.contains(value) ? "%s already used, and %s have no more of it." : "%s not one of %s.";
            throw new Contradiction(fault, Words.format(objection, text(value), place(cell)), listName);
        }
        cells[cell] = value;
        unused.computeIfPresent(value, (number, count) -> count == 1 ? null : count - 1);
        Position position = Position.of(cell, n);
        for (int line = 0; line < sums.length; line++) {
            if (lines.get(line).holds(position, n)) {
                sums[line] = Exact.plus(sums[line], value);
                int[] rest = Arrays.copyOf(blanks[line], blanks[line].length - 1);
                int place = Arrays.binarySearch(blanks[line], cell);
                System.arraycopy(blanks[line], place + 1, rest, place, rest.length - place);
                blanks[line] = rest;
            }
        }
    }
}
