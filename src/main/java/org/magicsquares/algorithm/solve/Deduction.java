package org.magicsquares.algorithm.solve;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Line;
import org.magicsquares.algorithm.square.Position;
import org.magicsquares.algorithm.square.Step;
import org.magicsquares.algorithm.square.Words;

/** What a person can work out without guessing, as steps. The simplest rule that applies is always taken. */
final class Deduction {

    private final int n;
    private final List<Line> lines;
    private final Grid clues;
    // For each line, its blanks and what the rest adds to.
    private final int[][] blanksOf;
    private final BigFraction[] sums;
    private final @Nullable BigFraction[] cells;
    private final Numbers numbers;
    private final Map<BigFraction, Integer> unused = new LinkedHashMap<>();
    private final List<Step> steps = new ArrayList<>();
    private @Nullable BigFraction total;

    Deduction(Grid clues, Numbers numbers, @Nullable BigFraction total) {
        this.n = clues.order();
        this.lines = Line.all(n);
        this.clues = clues;
        this.blanksOf = lines.stream().map(line -> line.cells(n)).toArray(int[][]::new);
        this.sums = new BigFraction[lines.size()];
        Arrays.fill(sums, BigFraction.ZERO);
        this.cells = new BigFraction[clues.size()];
        this.numbers = numbers;
        this.total = total;
        numbers.list().forEach(number -> unused.merge(number, 1, Integer::sum));
    }

    /** @param algebra what the line sums force when taken together; null if that is not known */
    void run(@Nullable LinearSystem algebra) throws Contradiction {
        for (int cell = 0; cell < cells.length; cell++) {
            BigFraction clue = clues.at(cell);
            if (clue != null) {
                enter(cell, clue);
                use(clue, cell, "The %s in %s is");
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
        return Grid.of(n, cell -> cells[cell]);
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
                    Words.capitalised(numbers.inWords()) + " add to " + Exact.text(all) + ", shared among "
                            + Words.count(n, "row") + ", so every line adds to %s.");
        }
        for (int line = 0; line < sums.length; line++) {
            if (blanksOf[line].length == 0) {
                return setTotal(
                        sums[line],
                        "total",
                        Words.capitalised(name(line)) + " is full and adds to %s, so every line must.");
            }
        }
        BigFraction centre = n == 3 ? cells[4] : null;
        return centre != null
                && setTotal(
                        centre.multiply(3),
                        "centre",
                        "In a 3×3 square the total is three times the centre, so every line adds to %s.");
    }

    private boolean lastBlank() throws Contradiction {
        for (int line = 0; total != null && line < sums.length; line++) {
            int[] blanks = blanksOf[line];
            if (blanks.length == 0 && !sums[line].equals(total)) {
                throw new Contradiction(
                        "%s comes to %s, but every line must add to %s.",
                        Words.capitalised(name(line)), sums[line], total);
            }
            if (blanks.length == 1) {
                BigFraction value = total.subtract(sums[line]);
                return write(
                        blanks[0],
                        value,
                        "last-blank",
                        "%s has one blank. The rest add to %s, which is %s %s, so write %s in %s.",
                        Words.capitalised(name(line)),
                        sums[line],
                        Exact.text(value.abs()) + (value.signum() < 0 ? " more than" : " short of"),
                        total,
                        value,
                        place(blanks[0]));
            }
        }
        return false;
    }

    private boolean centre() throws Contradiction {
        return n == 3
                && total != null
                && cells[4] == null
                && write(
                        4,
                        total.divide(3),
                        "centre",
                        "In a 3×3 square the centre is a third of the total, so write %s there.",
                        total.divide(3));
    }

    /** Without the total: a line with one blank, which it shares with a line that has one more. */
    private boolean crossing() throws Contradiction {
        for (int line = 0; total == null && line < sums.length; line++) {
            int[] shared = blanksOf[line];
            for (int other = 0; shared.length == 1 && other < sums.length; other++) {
                int[] blanks = blanksOf[other];
                if (blanks.length == 2 && (blanks[0] == shared[0] || blanks[1] == shared[0])) {
                    int cell = blanks[0] + blanks[1] - shared[0];
                    BigFraction value = sums[line].subtract(sums[other]);
                    return write(
                            cell,
                            value,
                            "crossing",
                            "%s and %s share a blank, so the rest of each adds to the same, %s. Write %s in %s.",
                            Words.capitalised(name(line)),
                            name(other),
                            sums[line],
                            value,
                            place(cell));
                }
            }
        }
        return false;
    }

    /** A blank whose lines each lack two numbers, and which only one of the unused numbers suits. */
    private boolean onlyFit() throws Contradiction {
        if (total == null || !numbers.isListed()) {
            return false;
        }
        Map<Integer, List<BigFraction>> fits = new TreeMap<>();
        Map<Integer, List<String>> needs = new HashMap<>();
        for (int line = 0; line < sums.length; line++) {
            int[] blanks = blanksOf[line];
            if (blanks.length == 2) {
                BigFraction need = total.subtract(sums[line]);
                List<BigFraction> paired = unused.keySet().stream()
                        .filter(number -> hasPartner(number, need))
                        .toList();
                for (int cell : blanks) {
                    fits.computeIfAbsent(cell, key -> new ArrayList<>(paired)).retainAll(new HashSet<>(paired));
                    needs.computeIfAbsent(cell, key -> new ArrayList<>())
                            .add(name(line) + " needs two more numbers that add to " + Exact.text(need));
                }
            }
        }
        for (Map.Entry<Integer, List<BigFraction>> fit : fits.entrySet()) {
            String why = Words.capitalised(String.join(", and ", requireNonNull(needs.get(fit.getKey()))));
            if (fit.getValue().isEmpty()) {
                throw new Contradiction("%s. None of the unused numbers fits %s.", why, place(fit.getKey()));
            }
            if (fit.getValue().size() == 1) {
                return write(
                        fit.getKey(),
                        fit.getValue().get(0),
                        "only-fit",
                        "%s. Of the unused numbers, only %s fits %s.",
                        why,
                        fit.getValue().get(0),
                        place(fit.getKey()));
            }
        }
        return false;
    }

    private boolean hasPartner(BigFraction number, BigFraction need) {
        BigFraction partner = need.subtract(number);
        return unused.getOrDefault(partner, 0) > (partner.equals(number) ? 1 : 0);
    }

    private boolean byAlgebra(LinearSystem algebra) throws Contradiction {
        BigFraction forcedTotal = algebra.forcedTotal();
        if (total == null && forcedTotal != null) {
            return setTotal(
                    forcedTotal,
                    "algebra",
                    "Give each blank a letter and write every line as an equation. Together they leave one total: %s.");
        }
        for (int cell = 0; cell < cells.length; cell++) {
            BigFraction value = cells[cell] == null ? algebra.forced(cell) : null;
            if (value != null) {
                return write(
                        cell,
                        value,
                        "algebra",
                        "Give each blank a letter and write every sum as an equation. Together they leave one value for %s: %s.",
                        place(cell),
                        value);
            }
        }
        return false;
    }

    private boolean setTotal(BigFraction value, String rule, String template) {
        total = value;
        return steps.add(new Step(rule, Words.format(template, value), List.of()));
    }

    private boolean write(int cell, BigFraction value, String rule, String template, Object... arguments)
            throws Contradiction {
        use(value, cell, "The sums force %s in %s, but that is");
        enter(cell, value);
        return steps.add(
                new Step(rule, Words.format(template, arguments), List.of(new Step.Cell(Position.of(cell, n), value))));
    }

    private void use(BigFraction value, int cell, String template) throws Contradiction {
        if (numbers.isListed() && !unused.containsKey(value)) {
            String subject = Words.format(template, value, place(cell));
            throw new Contradiction(
                    numbers.list().contains(value)
                            ? "%s already used, and %s have no more of it."
                            : "%s not one of %s.",
                    subject,
                    numbers.inWords());
        }
        unused.computeIfPresent(value, (number, count) -> count == 1 ? null : count - 1);
    }

    private void enter(int cell, BigFraction value) {
        cells[cell] = value;
        Position position = Position.of(cell, n);
        for (int line = 0; line < sums.length; line++) {
            if (lines.get(line).holds(position, n)) {
                sums[line] = sums[line].add(value);
                blanksOf[line] = Arrays.stream(blanksOf[line])
                        .filter(blank -> blank != cell)
                        .toArray();
            }
        }
    }

    private String name(int line) {
        return lines.get(line).inWords();
    }

    private String place(int cell) {
        return Position.of(cell, n).inWords();
    }
}
