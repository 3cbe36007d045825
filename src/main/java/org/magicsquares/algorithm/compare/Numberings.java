package org.magicsquares.algorithm.compare;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Grid;

/** Finds the ways in which a grid may be counting up. */
final class Numberings {
    /** The gap between terms is judged from this many of the smallest numbers. */
    private static final int SAMPLE = 6;

    private final Grid grid;
    private final int written;
    private final TreeSet<BigFraction> smallest = new TreeSet<>();
    private BigFraction greatest = BigFraction.ZERO;

    private Numberings(Grid grid) {
        this.grid = grid;
        this.written = grid.size() - (int) grid.blanks().count();
        for (int cell = 0; cell < grid.size(); cell++) {
            if (!grid.isBlank(cell)) {
                note(grid.number(cell));
            }
        }
    }

    private void note(BigFraction value) {
        if (smallest.isEmpty() || value.compareTo(greatest) > 0) {
            greatest = value;
        }
        if (smallest.size() < SAMPLE || value.compareTo(smallest.last()) < 0) {
            smallest.add(value);
        }
        if (smallest.size() > SAMPLE) {
            smallest.pollLast();
        }
    }

    /** From 1 first, then from 0, then by the grid's own smallest or greatest number. */
    static List<Numbering> of(Grid grid) {
        return new Numberings(grid).all();
    }

    private List<Numbering> all() {
        List<Numbering> all = new ArrayList<>(List.of(Numbering.fromOne(grid)));
        if (written == 0) {
            return all;
        }
        fromZero().ifPresent(all::add);
        long usualTerms = all.stream().mapToLong(this::terms).max().orElseThrow();
        BigFraction gap = gap();
        for (BigFraction least : ownStarts(gap)) {
            if (!isUsual(least, gap)) {
                Numbering own = new Numbering(grid, least, gap);
                long terms = terms(own);
                boolean holdsMostOfGrid = 4 * terms >= 3L * written;
                // The few numbers of an unfinished grid may fit several progressions.
                if (holdsMostOfGrid && (terms > usualTerms || isUnfinished())) {
                    all.add(own);
                }
            }
        }
        return all;
    }

    /** A program's 0 may have been written over, but its last number cannot have been. */
    private Optional<Numbering> fromZero() {
        if (!smallest.contains(BigFraction.ZERO) && !greatest.equals(BigFraction.of(grid.size() - 1))) {
            return Optional.empty();
        }
        Numbering fromZero = new Numbering(grid, BigFraction.ZERO, BigFraction.ONE);
        boolean zerosAreEmptyCells = fromZero.isRepeated(1) && greatest.equals(BigFraction.of(grid.size()));
        return zerosAreEmptyCells ? Optional.empty() : Optional.of(fromZero);
    }

    private boolean isUnfinished() {
        return written < grid.size();
    }

    /** A full grid has its commonest gap, which a typo does not change. Blanks widen gaps, so then it is the smallest. */
    private BigFraction gap() {
        List<BigFraction> sample = List.copyOf(smallest);
        List<BigFraction> gaps = IntStream.range(1, sample.size())
                .mapToObj(k -> sample.get(k).subtract(sample.get(k - 1)))
                .sorted()
                .toList();
        if (gaps.isEmpty()) {
            return BigFraction.ONE;
        }
        if (isUnfinished()) {
            return gaps.get(0);
        }
        return Collections.max(gaps, Comparator.comparingInt(gap -> Collections.frequency(gaps, gap)));
    }

    /** The smallest number may be a typo, so a full grid is also counted back from its greatest. */
    private List<BigFraction> ownStarts(BigFraction gap) {
        if (isUnfinished()) {
            return List.of(smallest.first());
        }
        return Stream.of(smallest.first(), greatest.subtract(gap.multiply(grid.size() - 1)))
                .distinct()
                .toList();
    }

    /** Whether a progression is only counting from 0 or from 1. An unfinished grid may lack its first numbers. */
    private boolean isUsual(BigFraction least, BigFraction gap) {
        int latestStart = isUnfinished() ? grid.size() : 1;
        boolean startsLow = least.signum() >= 0 && least.doubleValue() <= latestStart;
        return gap.equals(BigFraction.ONE) && Exact.isInteger(least) && startsLow;
    }

    /** How many different terms of a numbering the grid has. */
    private long terms(Numbering numbering) {
        return IntStream.rangeClosed(1, grid.size())
                .filter(number -> numbering.holds(number) || numbering.isRepeated(number))
                .count();
    }
}
