package org.magicsquares.algorithm.solve.deduce;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.solve.constraint.Groups;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Position;
import org.magicsquares.algorithm.square.Words;

/** Writes out some groups' sums as equations, and how adding and subtracting them leaves one unknown. */
final class Equations {
    private static final String LETTERS = "abcdefghjkmnpqrsuvwxyz";

    private final WorkingGrid grid;
    private final List<int[]> groups = new ArrayList<>();
    /** Each equation's whole multiple. */
    private final List<BigFraction> times = new ArrayList<>();

    private final Map<Integer, String> letters = new TreeMap<>();

    /** @param multiples by index in {@code all}; none if there were too many equations to keep track of */
    Equations(WorkingGrid grid, int[][] all, Map<Integer, BigFraction> multiples) {
        this.grid = grid;
        BigInteger common = multiples.values().stream().map(Exact::denominator).reduce(BigInteger.ONE, Exact::lcm);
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
                    blanks.size() <= LETTERS.length()
                            ? "" + LETTERS.charAt(letters.size())
                            : "r" + (place.row() + 1) + "c" + (place.column() + 1));
        }
    }

    /** @param unknown a cell, or the number of cells for the total */
    String explain(int unknown) {
        if (groups.isEmpty()) {
            return "The equations of the lines and the required groups, too many to list, leave one value together.";
        }
        StringBuilder text = new StringBuilder(
                "Give the blanks letters: " + names() + (grid.total() == null ? ". Call the total T." : "."));
        BigFraction coefficient = BigFraction.ZERO;
        BigFraction value = BigFraction.ZERO;
        for (int k = 0; k < groups.size(); k++) {
            int[] cells = groups.get(k);
            BigFraction known = Exact.sum(Arrays.stream(cells)
                    .mapToObj(grid::at)
                    .filter(Objects::nonNull)
                    .toList());
            BigFraction share = BigFraction.of(cells.length, grid.order());
            BigFraction sum =
                    Objects.requireNonNullElse(grid.total(), BigFraction.ZERO).multiply(share);
            text.append(Words.format(
                    "\n(%d) %s: %s = %s",
                    k + 1,
                    Words.capitalised(Groups.name(cells, grid.order())),
                    terms(cells, known),
                    grid.total() == null ? multiple(share, "T") : grid.text(sum)));
            BigFraction count = letters.containsKey(unknown)
                    ? BigFraction.of(
                            Arrays.stream(cells).filter(cell -> cell == unknown).count())
                    : share.negate();
            coefficient = coefficient.add(count.multiply(times.get(k)));
            value = value.add(sum.subtract(known).multiply(times.get(k)));
        }
        String letter = letters.getOrDefault(unknown, "T");
        return text
                + Words.format(
                        "\nTake %s. Every other letter cancels, which leaves %s = %s.",
                        combination(),
                        multiple(coefficient.abs(), letter),
                        grid.text(value.multiply(coefficient.signum())));
    }

    private String names() {
        return letters.size() > LETTERS.length()
                ? "r1c2 is the one in row 1, column 2, and so on"
                : letters.entrySet().stream()
                        .map(each -> each.getValue() + " in " + grid.place(each.getKey()))
                        .collect(Collectors.joining("; "));
    }

    private String terms(int[] cells, BigFraction known) {
        String unknowns = Arrays.stream(cells)
                .filter(letters::containsKey)
                .mapToObj(letters::get)
                .collect(Collectors.joining(" + "));
        if (unknowns.isEmpty() || known.signum() == 0) {
            return unknowns.isEmpty() ? grid.text(known) : unknowns;
        }
        return unknowns + (known.signum() < 0 ? " − " : " + ") + grid.text(known.abs());
    }

    private String combination() {
        return IntStream.range(0, times.size())
                .mapToObj(k -> (times.get(k).signum() < 0 ? "− " : k == 0 ? "" : "+ ")
                        + multiple(times.get(k).abs(), "(" + (k + 1) + ")"))
                .collect(Collectors.joining(" "));
    }

    private static String multiple(BigFraction times, String what) {
        return times.equals(BigFraction.ONE) ? what : Exact.fractionText(times) + " × " + what;
    }
}
