package org.magicsquares.algorithm.solve;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Line;
import org.magicsquares.algorithm.square.Position;

/** A grid as a pupil keeps it: what is written, what each line adds to so far, and which numbers are still unused. */
final class Workings {

    private final int n;
    private final List<Line> lines;
    private final int[][] blanks;
    private final BigFraction[] sums;
    private final @Nullable BigFraction[] cells;
    private final Map<BigFraction, Integer> unused = new LinkedHashMap<>();

    /** @param numbers each number as often as it is to be used, or none if there is no list */
    Workings(int order, List<BigFraction> numbers) {
        this.n = order;
        this.lines = Line.all(n);
        this.blanks = lines.stream().map(line -> line.cells(n)).toArray(int[][]::new);
        this.sums = new BigFraction[lines.size()];
        Arrays.fill(sums, BigFraction.ZERO);
        this.cells = new BigFraction[n * n];
        numbers.forEach(number -> unused.merge(number, 1, Integer::sum));
    }

    int lines() {
        return sums.length;
    }

    String name(int line) {
        return lines.get(line).inWords();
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

    boolean isUnused(BigFraction number) {
        return unused.containsKey(number);
    }

    /** The unused numbers that make this sum with another unused one. */
    List<BigFraction> pairedTo(BigFraction sum) {
        List<BigFraction> paired = new ArrayList<>();
        for (BigFraction number : unused.keySet()) {
            BigFraction partner = Exact.minus(sum, number);
            if (unused.getOrDefault(partner, 0) > (partner.equals(number) ? 1 : 0)) {
                paired.add(number);
            }
        }
        return paired;
    }

    void write(int cell, BigFraction value) {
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
