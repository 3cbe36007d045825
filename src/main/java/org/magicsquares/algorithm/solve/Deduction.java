package org.magicsquares.algorithm.solve;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Position;
import org.magicsquares.algorithm.square.Step;
import org.magicsquares.algorithm.square.Words;

/** What a person can work out without guessing, as steps. The simplest rule that applies is always taken. */
final class Deduction {

    private static final int CENTRE_OF_THREE = 4;

    private final int n;
    private final Grid clues;
    private final Numbers numbers;
    private final Workings work;
    private final List<Step> steps = new ArrayList<>();

    /** A puzzle in thirds is talked of in fractions throughout, so that its 5/8 does not turn into 0.625. */
    private final boolean inFractions;

    private @Nullable BigFraction total;

    Deduction(Grid clues, Numbers numbers, @Nullable BigFraction total) {
        this.n = clues.order();
        this.clues = clues;
        this.numbers = numbers;
        this.work = new Workings(n, numbers.list());
        this.inFractions =
                !clues.clues().stream().allMatch(Exact::isDecimal) || total != null && !Exact.isDecimal(total);
        this.total = total;
    }

    /** @param algebra what the line sums force when taken together; null if that is not known */
    void run(@Nullable LinearSystem algebra) throws Contradiction {
        for (int cell = 0; cell < clues.size(); cell++) {
            BigFraction clue = clues.at(cell);
            if (clue != null) {
                enter(cell, clue, "The %s in %s is");
            }
        }
        boolean progress = true;
        while (progress) {
            progress = findTotal()
                    || lastBlank()
                    || centre()
                    || crossing()
                    || onlyFit()
                    || algebra != null && byAlgebra(algebra);
        }
    }

    List<Step> steps() {
        return steps;
    }

    /** The clues, with all that has been deduced. */
    Grid grid() {
        return Grid.of(n, work::at);
    }

    private boolean findTotal() {
        if (total != null) {
            return false;
        }
        if (numbers.isListed()) {
            BigFraction all = Exact.sum(numbers.list());
            return setTotal(
                    all.divide(n),
                    "total",
                    Words.capitalised(numbers.inWords()) + " add to " + text(all) + ", shared among " + n
                            + (n == 1 ? " row" : " rows") + ", so every line adds to ");
        }
        for (int line = 0; line < work.lines(); line++) {
            if (work.blanks(line).length == 0) {
                return setTotal(
                        work.sum(line), "total", subject(line) + " is full, so every line adds to what it does: ");
            }
        }
        BigFraction centre = n == 3 ? work.at(CENTRE_OF_THREE) : null;
        return centre != null
                && setTotal(
                        centre.multiply(3),
                        "centre",
                        "In a 3×3 square the total is three times the centre, so every line adds to ");
    }

    private boolean lastBlank() throws Contradiction {
        for (int line = 0; total != null && line < work.lines(); line++) {
            int[] blanks = work.blanks(line);
            BigFraction sum = work.sum(line);
            if (blanks.length == 0 && !sum.equals(total)) {
                throw new Contradiction(
                        "%s comes to %s, but every line must add to %s.", subject(line), text(sum), text(total));
            }
            if (blanks.length == 1) {
                BigFraction value = Exact.minus(total, sum);
                return write(
                        blanks[0],
                        value,
                        "last-blank",
                        subject(line) + " has one blank. The rest add to " + text(sum) + ", which is "
                                + text(value.abs()) + (value.signum() < 0 ? " more than " : " short of ") + text(total)
                                + ".");
            }
        }
        return false;
    }

    private boolean centre() throws Contradiction {
        return n == 3
                && total != null
                && work.at(CENTRE_OF_THREE) == null
                && write(
                        CENTRE_OF_THREE,
                        total.divide(3),
                        "centre",
                        "In a 3×3 square the centre is a third of the total.");
    }

    /** Without the total: a line with one blank, which it shares with a line that has one more. */
    private boolean crossing() throws Contradiction {
        for (int line = 0; total == null && line < work.lines(); line++) {
            int[] shared = work.blanks(line);
            for (int other = 0; shared.length == 1 && other < work.lines(); other++) {
                int[] blanks = work.blanks(other);
                if (blanks.length == 2 && (blanks[0] == shared[0] || blanks[1] == shared[0])) {
                    return write(
                            blanks[0] + blanks[1] - shared[0],
                            Exact.minus(work.sum(line), work.sum(other)),
                            "crossing",
                            subject(line) + " and " + work.name(other)
                                    + " share a blank, so the rest of each adds to the same, " + text(work.sum(line))
                                    + ".");
                }
            }
        }
        return false;
    }

    /** A blank whose lines each lack two numbers, and which only one of the unused numbers suits. */
    private boolean onlyFit() throws Contradiction {
        BigFraction sum = total;
        if (sum == null || !numbers.isListed()) {
            return false;
        }
        Map<Integer, List<BigFraction>> fits = new TreeMap<>();
        for (int line = 0; line < work.lines(); line++) {
            if (work.blanks(line).length == 2) {
                List<BigFraction> paired = work.pairedTo(Exact.minus(sum, work.sum(line)));
                for (int cell : work.blanks(line)) {
                    fits.merge(
                            cell,
                            paired,
                            (before, now) -> before.stream()
                                    .filter(new HashSet<>(now)::contains)
                                    .toList());
                }
            }
        }
        for (Map.Entry<Integer, List<BigFraction>> fit : fits.entrySet()) {
            int cell = fit.getKey();
            if (fit.getValue().isEmpty()) {
                throw new Contradiction("%s. None of the unused numbers fits %s.", needs(cell, sum), place(cell));
            }
            if (fit.getValue().size() == 1) {
                return write(
                        cell,
                        fit.getValue().get(0),
                        "only-fit",
                        needs(cell, sum) + ". Only one of the unused numbers fits.");
            }
        }
        return false;
    }

    private String needs(int cell, BigFraction sum) {
        return Words.capitalised(IntStream.range(0, work.lines())
                .filter(line -> work.blanks(line).length == 2 && Arrays.binarySearch(work.blanks(line), cell) >= 0)
                .mapToObj(line -> work.name(line) + " needs two more numbers that add to "
                        + text(Exact.minus(sum, work.sum(line))))
                .collect(Collectors.joining(", and ")));
    }

    private boolean byAlgebra(LinearSystem algebra) throws Contradiction {
        String method = "Give each blank a letter and write every sum as an equation. Together they leave one ";
        BigFraction forcedTotal = algebra.forcedTotal();
        if (total == null && forcedTotal != null) {
            return setTotal(forcedTotal, "algebra", method + "total: ");
        }
        for (int cell = 0; cell < clues.size(); cell++) {
            BigFraction value = work.at(cell) == null ? algebra.forced(cell) : null;
            if (value != null) {
                return write(cell, value, "algebra", method + "value for a blank.");
            }
        }
        return false;
    }

    private boolean setTotal(BigFraction value, String rule, String opening) {
        total = value;
        return steps.add(new Step(rule, opening + text(value) + ".", List.of()));
    }

    private boolean write(int cell, BigFraction value, String rule, String why) throws Contradiction {
        enter(cell, value, "The sums force %s in %s, but that is");
        return steps.add(new Step(
                rule,
                why + " Write " + text(value) + " in " + place(cell) + ".",
                List.of(new Step.Cell(Position.of(cell, n), value))));
    }

    private void enter(int cell, BigFraction value, String template) throws Contradiction {
        if (numbers.isListed() && !work.isUnused(value)) {
            throw new Contradiction(
                    numbers.list().contains(value)
                            ? "%s already used, and %s have no more of it."
                            : "%s not one of %s.",
                    Words.format(template, text(value), place(cell)),
                    numbers.inWords());
        }
        work.write(cell, value);
    }

    private String text(BigFraction value) {
        return inFractions ? Exact.fractionText(value) : Exact.text(value);
    }

    private String subject(int line) {
        return Words.capitalised(work.name(line));
    }

    private String place(int cell) {
        return Position.of(cell, n).inWords();
    }
}
