package org.magicsquares.algorithm.figure.solve;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.figure.Figure;
import org.magicsquares.algorithm.solve.constraint.Contradiction;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Words;

/** A figure as it is being filled in: its cells, the numbers that are left, and the sums that are known. */
final class Filling {

    /**
     * Cells whose sum is known: a line, or the shared cells.
     *
     * @param name such as "the line of cells 1, 2 and 3"
     * @param lines the line that it is, if it is one
     */
    record Group(String name, List<Integer> cells, BigFraction sum, List<Integer> lines) {}

    private final FigureProblem problem;
    private final List<@Nullable BigFraction> cells;
    private final SortedSet<BigFraction> unused;
    private final List<Group> groups = new ArrayList<>();
    private @Nullable BigFraction total;

    Filling(FigureProblem problem) throws Contradiction {
        this.problem = problem;
        this.cells = new ArrayList<>(Collections.nCopies(problem.figure().size(), null));
        this.unused = new TreeSet<>(problem.numbers());
        for (int cell = 0; cell < cells.size(); cell++) {
            BigFraction clue = problem.clues().get(cell);
            if (clue != null && !unused.contains(clue)) {
                throw new Contradiction("Cell %d holds %s, %s.", cell + 1, clue, whyNotAvailable(clue));
            }
            if (clue != null) {
                write(cell, clue);
            }
        }
        BigFraction given = problem.total();
        if (given != null && hasOnlyIntegers() && !Exact.isInteger(given)) {
            throw new Contradiction("Whole numbers cannot add to %s.", given);
        }
        if (given != null) {
            learnTotal(given);
        }
    }

    boolean hasOnlyIntegers() {
        return numbers().stream().allMatch(Exact::isInteger);
    }

    Figure figure() {
        return problem.figure();
    }

    List<BigFraction> numbers() {
        return problem.numbers();
    }

    /** Ascending. */
    List<BigFraction> unused() {
        return List.copyOf(unused);
    }

    boolean isUnused(BigFraction number) {
        return unused.contains(number);
    }

    /** The end of a sentence about a number that is not {@link #isUnused}. */
    private String whyNotAvailable(BigFraction number) {
        return cells.contains(number)
                ? "which is already in cell " + (cells.indexOf(number) + 1)
                : "which is not one of " + problem.numbersInWords();
    }

    @Nullable
    BigFraction total() {
        return total;
    }

    List<Group> groups() {
        return groups;
    }

    List<Integer> blanks() {
        return blanksAmong(IntStream.range(0, cells.size()).boxed().toList());
    }

    List<Integer> blanksAmong(List<Integer> some) {
        return some.stream().filter(cell -> cells.get(cell) == null).toList();
    }

    /** Of those of some cells that are filled. */
    BigFraction sumSoFar(List<Integer> some) {
        return Exact.sum(some.stream().map(cells::get).filter(Objects::nonNull).toList());
    }

    /** What a group's blanks must add to. */
    BigFraction lacking(Group group) {
        return Exact.minus(group.sum(), sumSoFar(group.cells()));
    }

    void write(int cell, BigFraction number) {
        cells.set(cell, number);
        unused.remove(number);
    }

    /** Writes a number that some reasoning forces, and returns that reasoning with its conclusion. */
    String writeForced(int cell, BigFraction number, String reasoning) throws Contradiction {
        if (!isUnused(number)) {
            throw new Contradiction(
                    "%s So cell %d would be %s, %s.", reasoning, cell + 1, number, whyNotAvailable(number));
        }
        write(cell, number);
        return Words.format("%s So cell %d is %s.", reasoning, cell + 1, number);
    }

    void learnTotal(BigFraction found) {
        total = found;
        List<List<Integer>> lines = figure().lines();
        for (int line = 0; line < lines.size(); line++) {
            learn(new Group(figure().lineInWords(line), lines.get(line), found, List.of(line)));
        }
    }

    void learn(Group group) {
        groups.add(group);
    }

    void requireFullGroupsToAgree() throws Contradiction {
        for (Group group : groups) {
            if (blanksAmong(group.cells()).isEmpty() && lacking(group).signum() != 0) {
                throw new Contradiction(
                        "%s adds to %s, but must add to %s.",
                        Words.capitalised(group.name()), sumSoFar(group.cells()), group.sum());
            }
        }
    }
}
