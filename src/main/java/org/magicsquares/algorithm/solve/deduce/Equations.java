package org.magicsquares.algorithm.solve.deduce;

import com.google.common.base.CharMatcher;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.solve.constraint.Groups;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.Position;
import org.magicsquares.algorithm.square.Words;

/** Writes out some groups' sums as equations, and how adding and subtracting them leaves one unknown. */
final class Equations {
    private static final String LETTERS = "abcdefghjkmnpqrsuvwxyz";
    private static final String TOO_MANY = "The equations of the lines and the required groups are too many to list.";

    private final WorkingGrid grid;
    private final List<int[]> groups = new ArrayList<>();
    /** Each equation's whole multiple. */
    private final List<BigFraction> times = new ArrayList<>();

    private final Map<Integer, String> letters = new TreeMap<>();
    private final String spareLetters;
    private final String totalName;

    /** @param multiples by index in {@code all}; none if there were too many equations to keep track of */
    Equations(WorkingGrid grid, int[][] all, Map<Integer, BigFraction> multiples) {
        this.grid = grid;
        this.spareLetters = CharMatcher.forPredicate(grid::hasUsed).removeFrom(LETTERS);
        this.totalName = grid.hasUsed('T') ? "Total" : grid.scale().either("T", "P");
        BigInteger common = Exact.commonDenominator(multiples.values());
        // Those to add come first. The system's multiples are of "the sum less the total", which is 0 either way round.
        multiples.entrySet().stream()
                .sorted(Comparator.comparing(each -> each.getValue().signum()))
                .forEach(each -> {
                    groups.add(all[each.getKey()]);
                    times.add(each.getValue().multiply(common).negate());
                });
        List<Integer> blanks = groups.stream()
                .flatMapToInt(Arrays::stream)
                .filter(cell -> grid.at(cell) == null)
                .distinct()
                .sorted()
                .boxed()
                .toList();
        for (int cell : blanks) {
            Position place = Position.of(cell, grid.order());
            letters.put(
                    cell,
                    blanks.size() <= spareLetters.length()
                            ? "" + spareLetters.charAt(letters.size())
                            : "r" + (place.row() + 1) + "c" + (place.column() + 1));
        }
    }

    /** @param unknown a cell, or the number of cells for the total */
    String explain(int unknown, Linear value) {
        if (groups.isEmpty()) {
            return TOO_MANY + " Together they leave one value.";
        }
        BigFraction coefficient = BigFraction.ZERO;
        for (int k = 0; k < groups.size(); k++) {
            int[] cells = groups.get(k);
            BigFraction count = letters.containsKey(unknown)
                    ? BigFraction.of(
                            Arrays.stream(cells).filter(cell -> cell == unknown).count())
                    : share(cells);
            coefficient = coefficient.add(count.multiply(times.get(k)));
        }
        return grid.format(
                "%s leaves %s = %s.",
                working("Every other letter cancels"),
                multiple(coefficient.abs(), letters.getOrDefault(unknown, totalName)),
                value.times(coefficient.abs()));
    }

    /** Where nothing but the grid's own letters is left. */
    String explain() {
        if (groups.isEmpty()) {
            return TOO_MANY + " Solve them together.";
        }
        if (groups.size() == 1) {
            return equations() + ".";
        }
        String cancelling = letters.isEmpty() ? "Collect the like terms" : "The blanks cancel";
        return grid.format("%s leaves %s = %s.", working(cancelling), combined(grid::sum), combined(this::due));
    }

    /** One side of the equations, added up in their multiples. */
    private Linear combined(Function<int[], Linear> side) {
        return IntStream.range(0, groups.size())
                .mapToObj(k -> side.apply(groups.get(k)).times(times.get(k)))
                .reduce(Linear.of(BigFraction.ZERO), Linear::plus);
    }

    String explainContradiction() {
        if (groups.isEmpty()) {
            return TOO_MANY + " No numbers at all satisfy them together.";
        }
        if (groups.size() == 1) {
            int[] cells = groups.get(0);
            return grid.format(
                    "%s: the " + grid.scale().either("sum", "product") + " there must be %s, but it is %s.",
                    Words.capitalised(Groups.name(cells, grid.order())),
                    due(cells),
                    grid.sum(cells));
        }
        Linear left = combined(this::due).minus(combined(grid::sum));
        return grid.format(
                "These {sums} cannot all be right. %s leaves %s = %s.",
                working("All that is unknown cancels"), BigFraction.ZERO, left);
    }

    /** The equations, and a sentence that is to go on with "leaves". */
    private String working(String cancelling) {
        return equations()
                + (groups.size() == 1 ? "\nThat" : "\nTake " + combination() + ". " + cancelling + ", which");
    }

    private String equations() {
        List<String> opening =
                new ArrayList<>(letters.isEmpty() ? List.of() : List.of("Give the blanks letters: " + names() + "."));
        opening.addAll(grid.total() == null ? List.of("Call the {total} " + totalName + ".") : List.of());
        StringBuilder text = new StringBuilder(String.join(" ", opening));
        for (int k = 0; k < groups.size(); k++) {
            int[] cells = groups.get(k);
            text.append(Words.format(
                    "\n(%d) %s: %s = %s",
                    k + 1,
                    Words.capitalised(Groups.name(cells, grid.order())),
                    terms(cells),
                    grid.total() == null ? multiple(share(cells), totalName) : grid.text(due(cells))));
        }
        return text.toString().strip();
    }

    private BigFraction share(int[] cells) {
        return BigFraction.of(cells.length, grid.order());
    }

    /** A group's share of the total, or 0 while that is unknown. */
    private Linear due(int[] cells) {
        return Objects.requireNonNullElse(grid.total(), Linear.of(BigFraction.ZERO))
                .times(share(cells));
    }

    private String names() {
        return letters.size() > spareLetters.length()
                ? "r1c2 is the one in row 1, column 2, and so on"
                : letters.entrySet().stream()
                        .map(each -> each.getValue() + " in " + grid.place(each.getKey()))
                        .collect(Collectors.joining("; "));
    }

    private String terms(int[] cells) {
        String unknowns = Arrays.stream(cells)
                .filter(letters::containsKey)
                .mapToObj(letters::get)
                .collect(Collectors.joining(" " + plus()));
        String known = grid.text(grid.sum(cells));
        if (unknowns.isEmpty() || grid.sum(cells).equals(Linear.of(BigFraction.ZERO))) {
            return unknowns.isEmpty() ? known : unknowns;
        }
        return unknowns + (known.startsWith("-") ? " − " + known.substring(1) : " " + plus() + known);
    }

    private String combination() {
        return IntStream.range(0, times.size())
                .mapToObj(k -> sign(k) + multiple(times.get(k).abs(), "(" + (k + 1) + ")"))
                .collect(Collectors.joining(" "));
    }

    private String sign(int equation) {
        if (times.get(equation).signum() < 0) {
            return grid.scale().either("− ", equation == 0 ? "1 ÷ " : "÷ ");
        }
        return equation == 0 ? "" : plus();
    }

    private String plus() {
        return grid.scale().operation().sign() + " ";
    }

    private String multiple(BigFraction times, String what) {
        String count = Exact.fractionText(times);
        return times.equals(BigFraction.ONE) ? what : grid.scale().either(count + " × " + what, what + "^" + count);
    }
}
