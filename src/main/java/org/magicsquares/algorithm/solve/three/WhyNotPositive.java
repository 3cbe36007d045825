package org.magicsquares.algorithm.solve.three;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.Position;
import org.magicsquares.algorithm.square.Words;

/** Says in a child's terms why a family has no square of different positive integers. It must be known to have none. */
record WhyNotPositive(Family family) {
    /** The centre has four different numbers below it. */
    private static final int LEAST_CENTRE = 5;

    /** Empty only for some clues that have letters. */
    Optional<String> reason() {
        return oneInACorner().or(this::smallCentre).or(this::everyTryFails);
    }

    private Optional<String> oneInACorner() {
        return Family.CORNERS.stream()
                .filter(corner -> family.at(corner).equals(Linear.of(BigFraction.ONE)))
                .findFirst()
                .map(corner -> "In a 3×3 square each corner is halfway between the two edge cells that do not touch it,"
                        + " so one of those is smaller than the corner. The corner in " + place(corner)
                        + " is 1, and no positive integer is smaller.");
    }

    private Optional<String> smallCentre() {
        Linear centre = family.at(Family.CENTRE);
        if (!centre.isNumber() || centre.constant().compareTo(Exact.of(LEAST_CENTRE)) >= 0) {
            return Optional.empty();
        }
        return Optional.of(Words.format(
                "In a 3×3 square the centre is halfway between any two opposite cells, so four of the numbers are smaller"
                        + " than the centre. With positive integers it must be at least %d, but it is %s.",
                LEAST_CENTRE, centre.constant()));
    }

    /** One more number settles the square, and that number has few choices: at most eight, since each makes a repeat. */
    private Optional<String> everyTryFails() {
        if (family.freedom() != 1) {
            return Optional.empty();
        }
        return family.openCells().stream()
                .filter(cell -> family.stride(cell).equals(BigInteger.ONE))
                .map(cell -> Choices.of(family, cell, Family.EDGES))
                .filter(choices -> choices.span() != null)
                .min(Comparator.comparing(choices -> requireNonNull(choices.most())))
                .map(this::tryEach);
    }

    private String tryEach(Choices choices) {
        int cell = choices.cell();
        BigFraction least = requireNonNull(choices.least());
        BigFraction most = requireNonNull(choices.most());
        List<String> sentences = new ArrayList<>();
        sentences.add(
                "Choose a number for " + place(cell) + ", and the sums fill in the rest, which must be positive.");
        sentences.add(Words.format("It must be at least %s%s.", least, orElse(cell, least, least.subtract(1))));
        sentences.add(Words.format("It must be at most %s%s.", most, orElse(cell, most, most.add(1))));
        if (least.compareTo(most) > 0) {
            sentences.add("It cannot be both.");
        }
        for (BigFraction value : choices.nearestFirst(least)) {
            sentences.add(repeatIn(family.with(cell, value), value));
        }
        return String.join(" ", sentences);
    }

    /** Names the other cell that stops being positive when this one goes past an end of its choices. */
    private String orElse(int cell, BigFraction end, BigFraction beyond) {
        Grid within = family.with(cell, end).square();
        Grid outside = family.with(cell, beyond).square();
        if (within.number(cell).equals(BigFraction.ONE) && beyond.signum() == 0) {
            return "";
        }
        int failing = Family.EDGES.stream()
                .filter(edge ->
                        within.number(edge).signum() > 0 && outside.number(edge).signum() <= 0)
                .findFirst()
                .orElseThrow();
        return ", or " + place(failing) + " would be less than 1";
    }

    private static String repeatIn(Family settled, BigFraction choice) {
        List<Linear> cells = settled.cells();
        int first = IntStream.range(0, cells.size())
                .filter(cell -> cells.lastIndexOf(cells.get(cell)) > cell)
                .findFirst()
                .orElseThrow();
        Linear repeated = cells.get(first);
        return Words.format(
                "Choosing %s puts %s in both %s and %s.",
                choice, repeated.constant(), place(first), place(cells.lastIndexOf(repeated)));
    }

    private static String place(int cell) {
        return Position.of(cell, 3).inWords();
    }
}
